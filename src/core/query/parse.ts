/**
 * Turns a query into data, once. People type the query language, code and sentences into the same box, so a query can
 * have several readings, the strictest first. Search answers with the first that finds something.
 */
import { ZONES } from '../index/structure';
import type { Trait } from '../index/traits';
import { DEFINITION_KINDS, type DefinitionKind } from '../model/facts';
import { wordsOf } from '../text/words';
import { CHOICES, choose, pathMatcher, refuseValue } from './filters';
import { lex, type Token, type Value } from './lex';
import { literalPattern, regexPattern, type Pattern } from './pattern';
import { parseTokens, type Syntax } from './syntax';

/** What a file must be or hold. */
export type Condition =
  | { type: 'word'; word: string }
  | { type: 'text' | 'symbol' | 'pathPattern'; pattern: Pattern }
  | { type: 'path'; matches(path: string): boolean }
  | { type: 'language'; languages: string[] }
  | { type: 'repo'; name: string }
  | { type: 'trait'; trait: Trait }
  | { type: 'not'; operand: Condition }
  | { type: 'and' | 'or'; operands: Condition[] };

/** Where in a file a match counts. Everywhere when a list is absent. */
export interface Scope {
  zones?: readonly number[];
  kinds?: readonly DefinitionKind[];
}

export interface Reading {
  condition: Condition;
  /** What ranks the files that meet the condition. */
  text: string;
}

export interface Query {
  readings: Reading[];
  scope: Scope;
  /** Whether the first reading takes as syntax what may be only the punctuation of a sentence. */
  doubtful: boolean;
}

type Filter = Extract<Token, { type: 'filter' }>;
type LanguagesNamed = (word: string) => string[];

/** A longer query, like one of several lines, was pasted and not composed. */
const LONGEST_COMPOSED = 300;
const SENTENCE_WORDS = 3;
/** A word, a qualified name or a path, with the punctuation that prose puts around one. */
const PLAIN = /^[`'("“]*[\p{L}\p{N}\p{M}_]+((\.|::|->|[-/\\#:'’])[\p{L}\p{N}\p{M}_]+)*(\(\))?[`')"”]*[.,:;!?]?$/u;
const OPERATOR = /^[-+*/%=!<>&|:?.^~]{2,3}$|^[=<>{}]$/;

export function intersect<T>(left: readonly T[] | undefined, right: readonly T[] | undefined) {
  return left && right ? left.filter((item) => right.includes(item)) : (left ?? right);
}

const all = (operands: (Condition | null)[]): Condition => ({
  type: 'and',
  operands: operands.filter((operand) => operand !== null),
});

/** Each filter with whether it is negated, and the query's text without them. */
function splitFilters(query: string, tokens: readonly Token[]) {
  const filters: { filter: Filter; negated: boolean }[] = [];
  let text = '';
  let copied = 0;
  tokens.forEach((token, position) => {
    if (token.type !== 'filter') return;
    const negated = tokens[position - 1]?.type === '-' || tokens[position - 1]?.type === 'NOT';
    if (token.value.text) filters.push({ filter: token, negated });
    text += query.slice(copied, (negated ? tokens[position - 1] : token).start);
    copied = token.end;
  });
  return { filters, text: (text + query.slice(copied)).trim() };
}

/** Pasted text has no syntax, but for filters added at its very start or end. */
function outerFilters(query: string): Token[] {
  const filters = String.raw`-?(?:path|lang|language|repo|kind|in|is):(?:"[^"\n]+"|[^\s":/][^\s"]*)`;
  const head = new RegExp(String.raw`^(?:\s*${filters})+`).exec(query)?.[0] ?? '';
  const tailStart = Math.max(head.length, query.length - LONGEST_COMPOSED);
  const tail = new RegExp(String.raw`(?:\s${filters})+\s*$`).exec(query.slice(tailStart))?.[0] ?? '';
  return lex(head.padEnd(query.length - tail.length) + tail);
}

function scopeOf(filters: readonly { filter: Filter; negated: boolean }[]): Scope {
  function chosen<T>(name: 'in' | 'kind', choices: Record<string, readonly T[]>, everything: readonly T[]) {
    const named = filters.filter(({ filter }) => filter.name === name);
    if (named.length === 0) return undefined;
    const itemsOf = (negated: boolean) =>
      named.filter((use) => use.negated === negated).flatMap(({ filter }) => choose(name, filter.value, choices));
    const wanted = itemsOf(false);
    return (wanted.length ? wanted : everything).filter((item) => !itemsOf(true).includes(item));
  }
  return {
    zones: chosen<number>('in', CHOICES.in, Object.values(ZONES)),
    kinds: chosen('kind', CHOICES.kind, DEFINITION_KINDS),
  };
}

class Reader {
  constructor(
    private readonly caseSensitive: boolean,
    private readonly languagesNamed: LanguagesNamed,
  ) {}

  private pattern({ form, text, start, end }: Value): Pattern {
    if (form === 'regex') return regexPattern(text, this.caseSensitive, { start: start + 1, end: end - 1 });
    return literalPattern(text, this.caseSensitive);
  }

  literal(text: string): Condition {
    return { type: 'text', pattern: literalPattern(text, this.caseSensitive) };
  }

  private filter({ name, value }: Filter): Condition | null {
    if (!value.text || name === 'in' || name === 'kind' || name === 'case') return null;
    if (name === 'symbol') return { type: 'symbol', pattern: this.pattern(value) };
    if (name === 'repo') return { type: 'repo', name: value.text };
    if (name === 'is') return { type: 'trait', trait: choose(name, value, CHOICES.is) };
    if (name === 'path' && value.form === 'regex') return { type: 'pathPattern', pattern: this.pattern(value) };
    if (name === 'path') return { type: 'path', matches: pathMatcher(value.text, this.caseSensitive) };
    const languages = this.languagesNamed(value.text);
    if (languages.length === 0) throw refuseValue(name, value, 'Name a language or an extension, such as lang:go.');
    return { type: 'language', languages };
  }

  /** Null for what sets no condition on files. */
  condition(node: Syntax): Condition | null {
    if (node.type === 'filter') return this.filter(node);
    if (node.type === 'value') {
      const { form, text } = node.value;
      const isWord = form === 'bare' && !this.caseSensitive && wordsOf(text)[0] === text;
      return isWord ? { type: 'word', word: text } : { type: 'text', pattern: this.pattern(node.value) };
    }
    if (node.type === 'not') {
      const operand = this.condition(node.operand);
      return operand && { type: 'not', operand };
    }
    const operands = node.operands.map((operand) => this.condition(operand)).filter((operand) => operand !== null);
    if (node.type !== 'or') return all(operands);
    return operands.length ? { type: 'or', operands } : null;
  }

  /** No file is in two languages or repositories, so naming several side by side means any of them. */
  sequence(nodes: readonly Syntax[]): Condition {
    const named = (name: string) => nodes.filter((node) => node.type === 'filter' && node.name === name);
    const alternatives = [named('lang'), named('repo')];
    const others = nodes.filter((node) => !alternatives.flat().includes(node));
    const groups = alternatives.map((operands): Syntax => ({ type: 'or', operands }));
    return all([...groups, ...others].map((node) => this.condition(node)));
  }
}

function leavesOf(node: Syntax, negated = false): { leaf: Filter | Value; negated: boolean }[] {
  if (node.type === 'not') return leavesOf(node.operand, !negated);
  if (node.type === 'filter' || node.type === 'value')
    return [{ leaf: node.type === 'value' ? node.value : node, negated }];
  return node.operands.flatMap((operand) => leavesOf(operand, negated));
}

/** The words that a tree asks for. */
function wantedText(tree: Syntax): string {
  const values = leavesOf(tree).flatMap(({ leaf, negated }) => {
    if (negated) return [];
    return 'form' in leaf ? [leaf] : leaf.name === 'symbol' ? [leaf.value] : [];
  });
  return values.map(({ form, text }) => (form === 'regex' ? text.replace(/\\\w|\[.*?\]/g, ' ') : text)).join(' ');
}

const flatten = (node: Syntax): Syntax[] => (node.type === 'sequence' ? node.operands.flatMap(flatten) : [node]);
const isBare = (node: Syntax) => node.type === 'value' && node.value.form === 'bare';
const isFiltering = (node: Syntax) => leavesOf(node).every(({ leaf }) => !('form' in leaf));

export function parseQuery(query: string, languagesNamed: LanguagesNamed): Query {
  const pasted = query.length > LONGEST_COMPOSED || query.trim().includes('\n');
  const tokens = pasted ? outerFilters(query) : lex(query);
  const tree = pasted ? null : parseTokens(tokens);
  const { filters, text } = splitFilters(query, tokens);
  const uses = tree
    ? leavesOf(tree).flatMap(({ leaf, negated }) =>
        'form' in leaf || !leaf.value.text ? [] : [{ filter: leaf, negated }],
      )
    : filters;
  const scope = scopeOf(uses);
  const caseUse = uses.findLast(({ filter }) => filter.name === 'case');
  const caseSensitive = caseUse !== undefined && choose('case', caseUse.filter.value, CHOICES.case) !== caseUse.negated;
  const reader = new Reader(caseSensitive, languagesNamed);

  const terms = tree
    ? flatten(tree)
    : filters.map(({ filter, negated }): Syntax => (negated ? { type: 'not', operand: filter } : filter));
  const filtering = reader.sequence(terms.filter(isFiltering));
  const others = terms.filter((term) => !isFiltering(term));
  const bare = others.filter(isBare);
  const loose = { condition: filtering, text: tree ? wantedText(tree) : text };
  if (pasted) return { readings: [loose], scope, doubtful: false };

  const pieces = text.split(/\s+/).filter(Boolean);
  if (bare.length < others.length) {
    const isSentence = bare.length >= SENTENCE_WORDS && !caseSensitive;
    const onlyExcludes = others.every((term) => isBare(term) || term.type === 'not');
    const ranksOnly = (term: Syntax) => isBare(term) && !caseSensitive && (isSentence || onlyExcludes);
    const strict = { ...loose, condition: reader.sequence(terms.filter((term) => !ranksOnly(term))) };
    return { readings: isSentence ? [strict, { ...loose, text }] : [strict], scope, doubtful: isSentence };
  }

  const readings: Reading[] = [];
  const isShort = pieces.length < SENTENCE_WORDS;
  const looksLikeCode = pieces.some((piece) => (isShort ? !PLAIN.test(piece) : OPERATOR.test(piece)));
  if (text && (looksLikeCode || !tree)) readings.push({ ...loose, condition: all([filtering, reader.literal(text)]) });
  if (tree && (caseSensitive || (looksLikeCode && pieces.length === 2))) {
    readings.push({ ...loose, condition: reader.sequence(terms) });
  }
  const looseMeansSomething = !text || (wordsOf(text).length > 0 && !caseSensitive);
  if (looseMeansSomething || readings.length === 0) readings.push(loose);
  return { readings, scope, doubtful: false };
}
