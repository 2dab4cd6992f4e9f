/** Reads the text of a type, in any language, as a chain. */
import { STEP } from '../model/links';
import type { Source, Span } from './source';
import type { LanguageSpec } from './spec';

/** What the readers need to know of the place where some text stands. */
export interface Surroundings {
  source: Source;
  spec: LanguageSpec;
  /** The chain that a bare name at an offset stands for. */
  meaningOf(name: string, offset: number): string;
}

const PREFIX =
  /(?:[\s:*&?^"]|->|<-|'\w+\s|'|(?:const|mut|dyn|impl|readonly|typeof|struct|enum|class|final|volatile|inout|some|ref|out|extends)\s)*/y;
const SEPARATOR = /\.(?!\.)|::|\\/y;
const ARROW = /\s*[=-]>/y;
const ABSENT = /^(?:null|undefined|None|nil|void|false)\b/;
const PARAMETER_NAME = /(?!(?:chan|func|const|mut|dyn|impl)\b)\w+(?:\s*:(?!:)|\s+(?=[\w*[.<(]))/y;
const BAR = '|'.charCodeAt(0);
const MAX_DEPTH = 6;

/** Where a sticky pattern's match at `offset` ends, or `offset` when there is none. */
export function past(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

export function extend(chain: string, step: string): string {
  return chain === STEP.builtin ? chain : `${chain}.${step}`;
}

export function instanceOf(type: string): string {
  return type === STEP.unknown || type.endsWith(STEP.collection) ? type : extend(type, STEP.instance);
}

function collectionOf(around: Surroundings, start: number, end: number, depth: number): string {
  const element = readType(around, { start, end }, depth + 1);
  return element === STEP.unknown ? STEP.builtin : extend(element, STEP.collection);
}

function readNamed(around: Surroundings, start: number, end: number, depth: number): string {
  const { source, spec } = around;
  const { text } = source;
  let offset = source.skipName(start, end);
  let name = text.slice(start, offset);
  if (name === '') return STEP.unknown;
  if (name === 'map' && text[offset] === '[') return collectionOf(around, source.skip(offset), end, depth);
  if (name === 'chan') return collectionOf(around, offset, end, depth);
  if (name === 'func' && text[offset] === '(') return collectionOf(around, source.skip(offset), end, depth);
  let chain = around.meaningOf(name, start);
  while (offset < end && past(SEPARATOR, text, offset) > offset) {
    const nameStart = past(SEPARATOR, text, offset);
    offset = source.skipName(nameStart, end);
    if (offset <= nameStart) break;
    name = text.slice(nameStart, offset);
    if (!spec.passthroughs?.includes(name)) chain = extend(chain, name);
  }
  if (offset < end && (text[offset] === '<' || (text[offset] === '[' && text[offset + 1] !== ']'))) {
    const closed = text[offset] === '<' ? source.skipAngles(offset, end) : source.skip(offset);
    const isWrapper = spec.wrappers?.includes(name);
    if (isWrapper || spec.collections?.includes(name)) {
      const types = source.split({ start: offset + 1, end: closed - 1 }, true);
      const last = types.findLast((type) => text[type.start] !== '.');
      if (!last) return STEP.builtin;
      const first = types.find((type) => !/^'\w+$/.test(source.slice(type))) ?? last;
      chain = isWrapper ? readType(around, first, depth + 1) : collectionOf(around, last.start, last.end, depth);
    }
    offset = Math.max(closed, offset);
  }
  for (; offset < end && text.startsWith('[]', offset); offset += 2) chain = extend(chain, STEP.collection);
  return chain;
}

export function readType(around: Surroundings, span: Span, depth = 0): string {
  const { source } = around;
  const { text } = source;
  let { start, end } = span;
  start = past(PREFIX, text, start);
  if (start >= end || depth > MAX_DEPTH) return STEP.unknown;
  if (source.skipName(start, end) === end) return around.meaningOf(text.slice(start, end), start);
  if (text[start] === '(') {
    const closed = source.skip(start);
    if (past(ARROW, text, closed) > closed) return collectionOf(around, past(ARROW, text, closed), end, depth);
  }
  if (text.slice(start, end).includes('|')) {
    const present = source.split({ start, end }, true, BAR).find((option) => !ABSENT.test(source.slice(option)));
    if (!present) return STEP.builtin;
    ({ start, end } = present);
    start = past(PREFIX, text, start);
  }
  if (text.startsWith('...', start)) return collectionOf(around, start + 3, end, depth);
  if (text[start] !== '(' && text[start] !== '[') return readNamed(around, start, end, depth);
  const inside = source.inside(start);
  const rest = source.skipSpace(inside.end + 1, end);
  if (text[start] === '[' && rest < end && text[rest] !== '?') return collectionOf(around, rest, end, depth);
  if (text[start] === '[' || text[rest] === '[') return collectionOf(around, inside.start, inside.end, depth);
  return readType(around, inside, depth + 1);
}

/** An instance of a type. `(A, B)` and `(a A, b B)` give two chains with a comma between. */
export function readResults(around: Surroundings, span: Span): string {
  const { source } = around;
  const start = past(PREFIX, source.text, span.start);
  if (source.text[start] !== '(' || source.skip(start) !== span.end) return instanceOf(readType(around, span));
  return source
    .split(source.inside(start), true)
    .map((result) => readType(around, { start: past(PARAMETER_NAME, source.text, result.start), end: result.end }))
    .map(instanceOf)
    .join(',');
}
