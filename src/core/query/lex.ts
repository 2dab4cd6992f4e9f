import type { Place } from './pattern';

/** Each filter's spellings, the first being its own name. */
export const FILTERS = {
  path: ['path', 'file'],
  lang: ['lang', 'language'],
  repo: ['repo'],
  symbol: ['symbol', 'sym'],
  kind: ['kind'],
  in: ['in'],
  is: ['is'],
  case: ['case'],
} as const;

export type FilterName = keyof typeof FILTERS;

export interface Value extends Place {
  form: 'bare' | 'quoted' | 'regex';
  /** Without its quotes or slashes, which its place includes. */
  text: string;
}

export type Token = Place &
  (
    | { type: '(' | ')' | 'AND' | 'OR' | 'NOT' | '-' }
    | { type: 'value'; value: Value }
    | { type: 'filter'; name: FilterName; value: Value }
  );

const FILTER_OF = new Map<string, FilterName>(
  Object.entries(FILTERS).flatMap(([name, spellings]) => spellings.map((spelling) => [spelling, name as FilterName])),
);

// Word processors and chat programs turn straight quotes into curly ones.
const QUOTED = /"((?:[^"\\]|\\.)+)"(?=[\s)]|$)|“([^”]+)”(?=[\s)]|$)/y;
const BARE = /\S*/y;
const NEGATION = /-(?=[\p{L}_"“/(])/uy;
const FILTER = /([a-z]+):(?!:|\/\/)/iy;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The end of a regex's closing slash, or -1. A slash inside a class does not close it, unless the class never ends. */
function regexEnd(query: string, start: number): number {
  if (query[start] !== '/') return -1;
  let close = -1;
  let inClass = false;
  for (let offset = start + 1; offset < query.length; offset++) {
    const character = query[offset];
    if (character === '\\') offset++;
    else if (character === '[' || character === ']') inClass = character === '[';
    else if (character === '/') {
      close = offset;
      if (!inClass) break;
    }
  }
  const isDivision = /^ .* $/.test(query.slice(start + 1, close));
  return close > start + 1 && !isDivision && /^[\s)]?$/.test(query.charAt(close + 1)) ? close + 1 : -1;
}

function valueAt(query: string, start: number, mayBeRegex: boolean): Value {
  const quoted = matchAt(QUOTED, query, start);
  if (quoted) {
    const text = quoted[2] ?? quoted[1].replace(/\\(["\\])/g, '$1');
    return { form: 'quoted', text, start, end: start + quoted[0].length };
  }
  const end = mayBeRegex ? regexEnd(query, start) : -1;
  if (end >= 0) return { form: 'regex', text: query.slice(start + 1, end - 1), start, end };

  // Closing brackets that the word did not open belong to a group around it.
  let text = matchAt(BARE, query, start)![0];
  let surplus = text.split(')').length - text.split('(').length;
  while (surplus-- > 0 && text.endsWith(')')) text = text.slice(0, -1);
  return { form: 'bare', text, start, end: start + text.length };
}

function tokenAt(query: string, start: number): Token {
  const first = query[start];
  if (first === '(' || first === ')') return { type: first, start, end: start + 1 };
  if (matchAt(NEGATION, query, start)) return { type: '-', start, end: start + 1 };

  const prefix = matchAt(FILTER, query, start);
  const name = prefix && FILTER_OF.get(prefix[1].toLowerCase());
  if (name) {
    const value = valueAt(query, start + prefix[0].length, name === 'path' || name === 'symbol');
    return { type: 'filter', name, value, start, end: value.end };
  }
  const value = valueAt(query, start, true);
  const { form, text, end } = value;
  if (form === 'bare' && (text === 'AND' || text === 'OR' || text === 'NOT')) return { type: text, start, end };
  return { type: 'value', value, start, end };
}

export function lex(query: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < query.length;) {
    if (/\s/.test(query[offset])) offset++;
    else offset = tokens[tokens.push(tokenAt(query, offset)) - 1].end;
  }
  return tokens;
}
