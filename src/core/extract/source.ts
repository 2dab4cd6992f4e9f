import type { Reference } from '../model/links';
import { lineStartsOf } from '../text/lines';
import { isWordUnit } from '../text/words';

export interface Span {
  start: number;
  end: number;
}

const OPENING = '([{';
const CLOSING = ')]}';
const BRACKET_STEP = new Int8Array(128);
for (const bracket of OPENING) BRACKET_STEP[bracket.charCodeAt(0)] = 1;
for (const bracket of CLOSING) BRACKET_STEP[bracket.charCodeAt(0)] = -1;

const IS_ASCII_NAME = Uint8Array.from({ length: 128 }, (_, unit) => Number(/[\w$#@]/.test(String.fromCharCode(unit))));
const SPACE = 32;
const COMMA = 44;

export function isNameUnit(unit: number): boolean {
  return unit < 128 ? IS_ASCII_NAME[unit] === 1 : unit > 0 && isWordUnit(unit);
}

/** One for all files, since fresh memory costs more than all that is written to it. */
let scratch = { ends: new Int32Array(0), claimed: new Uint8Array(0) };

/**
 * A file's text, read by lines or by brackets. Strings and comments are skipped whole, once they are marked. Making
 * another ends its use.
 */
export class Source {
  /** The end of the text comes last. */
  readonly lineStarts: number[];
  /** At the start of a string, a comment or a bracket that was matched before: where it ends. */
  private readonly ends: Int32Array;
  /** 1 where a name is declared or called, and so is no mere mention. */
  readonly claimed: Uint8Array;

  /** `text` may have parts blanked for the parser. `original` is what people read. */
  constructor(
    readonly text: string,
    readonly original = text,
  ) {
    this.lineStarts = lineStartsOf(text);
    const size = text.length + 1;
    if (scratch.ends.length < size) scratch = { ends: new Int32Array(2 * size), claimed: new Uint8Array(2 * size) };
    this.ends = scratch.ends.subarray(0, size).fill(0);
    this.claimed = scratch.claimed.subarray(0, size).fill(0);
  }

  get lineCount(): number {
    return this.lineStarts.length - 1;
  }

  lineAt(offset: number): number {
    let low = 0;
    let high = this.lineCount;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  line(line: number): string {
    return this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]);
  }

  isBlank(line: number): boolean {
    return this.original.slice(this.lineStarts[line - 1], this.lineStarts[line]).trim() === '';
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  referenceAt(offset: number, kind: number, from: number, chain: string, arity = -1): Reference {
    const line = this.lineAt(offset);
    return { kind, from, line, column: offset - this.lineStarts[line - 1], chain, arity };
  }

  claim({ start, end }: Span): void {
    for (let offset = start; offset < end; offset++) this.claimed[offset] = 1;
  }

  markString({ start, end }: Span): void {
    this.ends[start] = Math.max(this.ends[start], end);
  }

  markComment({ start, end }: Span): void {
    this.ends[start] = -end;
  }

  /** 0 when no string starts here. */
  stringEnd(offset: number): number {
    return this.ends[offset] > 0 && !BRACKET_STEP[this.text.charCodeAt(offset)] ? this.ends[offset] : 0;
  }

  /** 0 when neither a string nor a comment starts here. */
  noteEnd(offset: number): number {
    return this.ends[offset] < 0 ? -this.ends[offset] : this.stringEnd(offset);
  }

  skipSpace(offset: number, end: number): number {
    while (offset < end && this.text.charCodeAt(offset) <= SPACE) offset++;
    return offset;
  }

  /** Skips comments too. */
  skipTrivia(offset: number, end: number): number {
    offset = this.skipSpace(offset, end);
    while (offset < end && this.ends[offset] < 0) offset = this.skipSpace(-this.ends[offset], end);
    return offset;
  }

  skipName(offset: number, end: number): number {
    while (offset < end && isNameUnit(this.text.charCodeAt(offset))) offset++;
    return offset;
  }

  /** Past the string, comment, bracketed group or single character that starts here. */
  skip(offset: number): number {
    if (this.ends[offset] !== 0) return Math.abs(this.ends[offset]);
    if (BRACKET_STEP[this.text.charCodeAt(offset)] !== 1) return offset + 1;
    const open = [offset++];
    while (open.length > 0 && offset < this.text.length) {
      if (this.ends[offset] !== 0) {
        offset = Math.abs(this.ends[offset]);
        continue;
      }
      const step = BRACKET_STEP[this.text.charCodeAt(offset)];
      if (step === 1) open.push(offset);
      offset++;
      if (step === -1) this.ends[open.pop()!] = offset;
    }
    for (const unclosed of open) this.ends[unclosed] = offset;
    return offset;
  }

  /** Past the `<…>` that starts here, or -1 when it does not close before `end`. */
  skipAngles(offset: number, end: number): number {
    let depth = 0;
    for (; offset < end; offset = this.skip(offset)) {
      const character = this.text[offset];
      if (character === '<') depth++;
      if (character === '>' && !'=-'.includes(this.text[offset - 1]) && --depth === 0) return offset + 1;
    }
    return -1;
  }

  /** The parts between separators that are outside brackets. With `angles`, `<…>` counts as brackets. */
  split({ start, end }: Span, angles = false, separator = COMMA): Span[] {
    const parts: Span[] = [];
    let offset = (start = this.skipTrivia(start, end));
    while (offset < end) {
      if (this.text.charCodeAt(offset) === separator) {
        if (offset > start) parts.push({ start, end: offset });
        offset = start = this.skipTrivia(offset + 1, end);
      } else if (angles && this.text[offset] === '<') {
        offset = Math.max(this.skipAngles(offset, end), offset + 1);
      } else {
        offset = this.skip(offset);
      }
    }
    if (start < end) parts.push({ start, end });
    return parts;
  }

  /** What is between the bracket at `offset` and its partner. */
  inside(offset: number): Span {
    return { start: offset + 1, end: this.skip(offset) - 1 };
  }

  /** The items of the parenthesised list that follows, if one does. Type arguments may come before it. */
  listAfter(offset: number, angles = false): Span[] | undefined {
    const end = Math.min(offset + 200, this.text.length);
    offset = this.skipSpace(offset, end);
    if (this.text[offset] === '<') offset = this.skipAngles(offset, end);
    return this.text[offset] === '(' ? this.split(this.inside(offset), angles) : undefined;
  }
}
