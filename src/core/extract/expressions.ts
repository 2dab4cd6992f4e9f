/** Reads the text of an expression, in any language, as a chain. */
import { STEP } from '../model/links';
import { isNameUnit, type Span } from './source';
import { extend, instanceOf, past, readType, type Surroundings } from './types';

export interface ExpressionSurroundings extends Surroundings {
  /** The chains of the definitions and imports that start at an offset. */
  anchors: ReadonlyMap<number, string>;
}

const PREFIX = /(?:[\s&*]|\.\.\.|(?:await|new|try[?!]?|mut|yield)\s(?=\s*[\w$(\\]))*\\?/y;
const MEMBER = /\??\.(?!\.)|&\.|\??->|::|:(?=\w+\s*[({"']|\w+$)|\\/y;
const CAST = /(?:as[?!]?|satisfies)\s+(?!const\b)/y;
/** Operators whose result has the type of their left side, as a rule. */
const ALTERNATIVE = /\|\||\?\?|\?:|(?:or|if|as|satisfies)\s/y;
const ASSIGNMENT = /=(?![=>~])/y;
const COMPOSITE = /(?:\[[^\]\n]*\]|map\[)[\w*[]/y;
const MAX_DEPTH = 8;
/** Each call in a chain reads all that comes before it. */
const MAX_SUFFIXES = 200;
const MAX_CHAIN_LENGTH = 240;

function nameEnd({ source, spec }: Surroundings, start: number, end: number): number {
  const offset = source.skipName(start, end);
  const isPunctuated = spec.punctuatedNames && offset > start && offset < end && `?!'`.includes(source.text[offset]);
  return isPunctuated ? offset + 1 : offset;
}

function firstArgumentType(around: Surroundings, open: number): string {
  const [first] = around.source.split(around.source.inside(open));
  return first ? instanceOf(readType(around, first)) : STEP.unknown;
}

function firstArgument(around: ExpressionSurroundings, open: number, depth: number): string {
  const [first] = around.source.split(around.source.inside(open));
  return first ? readExpression(around, first, depth + 1) : STEP.unknown;
}

/** Applies the calls, members and subscripts between two offsets to a chain. */
function readSuffixes(around: ExpressionSurroundings, chain: string, span: Span, name: string, depth: number): string {
  const { source, spec } = around;
  const { text } = source;
  const { end } = span;
  let offset = source.skipTrivia(span.start, end);
  for (let steps = 0; offset < end; steps++) {
    if (steps > MAX_SUFFIXES) return STEP.unknown;
    const character = text[offset];
    const member = past(MEMBER, text, offset);
    const previous = name;
    name = '';
    if (chain.length > MAX_CHAIN_LENGTH) chain = STEP.unknown;
    if (member > offset) {
      const start = source.skipTrivia(member, end);
      offset = nameEnd(around, start, end);
      name = text.slice(start, offset);
      const isCallee = offset >= end && text[offset] === '(';
      if (name !== '' && (isCallee || !spec.passthroughs?.includes(name))) chain = extend(chain, name);
      if (character === '.' && text[start] === '(' && name === '') {
        chain = firstArgumentType(around, start);
        offset = source.skip(start);
      }
    } else if (character === '(') {
      const imported = around.anchors.get(source.skipTrivia(offset + 1, end));
      if (imported?.startsWith(STEP.module)) chain = imported;
      else if (spec.identities?.includes(previous) && text[offset + 1] !== ')')
        chain = firstArgument(around, offset, depth);
      else if (spec.casts?.includes(previous)) chain = firstArgumentType(around, offset);
      else if (!spec.passthroughs?.includes(previous) && !spec.super?.includes(previous)) {
        chain = extend(chain, STEP.call);
      }
      offset = source.skip(offset);
    } else if (character === '[') {
      const isSlice = source.split(source.inside(offset), false, ':'.charCodeAt(0)).length !== 1;
      offset = source.skip(offset);
      if (!isSlice && text[offset - 2] !== ':' && text[offset] !== '{') chain = extend(chain, STEP.element);
    } else if (character === '{') {
      chain = instanceOf(chain);
      offset = source.skip(offset);
    } else if (character === '<' && text[source.skipAngles(offset, end)] === '(') {
      offset = source.skipAngles(offset, end);
      name = previous;
    } else if (past(CAST, text, offset) > offset) {
      const cast = readType(around, { start: past(CAST, text, offset), end });
      return cast === STEP.unknown ? chain : instanceOf(cast);
    } else if (past(ALTERNATIVE, text, offset) > offset) {
      return chain;
    } else if (past(ASSIGNMENT, text, offset) > offset) {
      return readExpression(around, { start: offset + 1, end }, depth + 1);
    } else if ((character === '!' || character === '?') && text[offset - 1] !== ' ' && text[offset + 1] !== '=') {
      offset++;
    } else {
      return STEP.unknown;
    }
    offset = source.skipTrivia(offset, end);
  }
  return chain;
}

export function readExpression(around: ExpressionSurroundings, span: Span, depth = 0): string {
  const { source } = around;
  const { text } = source;
  const { end } = span;
  const start = past(PREFIX, text, span.start);
  if (start >= end || depth > MAX_DEPTH) return STEP.unknown;
  const anchor = around.anchors.get(start);
  if (anchor?.startsWith(STEP.definition)) return anchor;
  if (past(COMPOSITE, text, start) > start) return readType(around, { start, end });
  if (text.startsWith('<-', start))
    return extend(readExpression(around, { start: start + 2, end }, depth + 1), STEP.element);

  const character = text[start];
  let chain: string = STEP.builtin;
  let name = '';
  let offset = source.stringEnd(start) || source.skip(start);
  if (character === '(') {
    chain = readExpression(around, source.inside(start), depth + 1);
  } else if (character === '{') {
    chain = STEP.unknown;
  } else if (character >= '0' && character <= '9') {
    return STEP.builtin;
  } else if (character !== '[' && source.stringEnd(start) === 0) {
    if (!isNameUnit(text.charCodeAt(start))) return STEP.unknown;
    offset = nameEnd(around, start, end);
    name = text.slice(start, offset);
    const isCollection = text[offset] === '<' && around.spec.collections?.includes(name);
    if (isCollection) return readType(around, { start, end });
    chain = around.meaningOf(name, start);
  }
  return offset >= end ? chain : readSuffixes(around, chain, { start: offset, end }, name, depth);
}
