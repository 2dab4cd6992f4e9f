/**
 * The one tokeniser. A word is an identifier as written; its parts are what camel case, underscores and digits
 * separate. Indexes split each distinct word once, and never each occurrence.
 */

const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const INSIDE = 1;
const OUTSIDE = 2;
/** 0 until the unit is first met. */
const classOfUnit = new Uint8Array(0x10000);

/** Longer runs are hashes or encoded data. Exact search still finds them. */
const MAX_WORD_LENGTH = 96;

function classify(unit: number): number {
  return (classOfUnit[unit] = WORD_CHARACTER.test(String.fromCharCode(unit)) ? INSIDE : OUTSIDE);
}

/** Whether a UTF-16 unit belongs to a word. Letters outside the basic plane do not, which leaves out emoji too. */
export function isWordUnit(unit: number): boolean {
  return (classOfUnit[unit] || classify(unit)) === INSIDE;
}

/** The words of a text, by their offsets. A hash lets a caller recognise a word without cutting it out. */
export interface FoundWords {
  count: number;
  starts: Uint32Array;
  ends: Uint32Array;
  hashes: Int32Array;
  /** Whether one was left out for its length. */
  hasLongWord: boolean;
}

function roomFor(words: number): FoundWords {
  const [starts, ends] = [new Uint32Array(words), new Uint32Array(words)];
  return { count: 0, starts, ends, hashes: new Int32Array(words), hasLongWord: false };
}

let found = roomFor(0);

/** The next call overwrites the result. */
export function findWords(text: string): FoundWords {
  const { length } = text;
  if (2 * found.starts.length <= length) found = roomFor(length);
  const { starts, ends, hashes } = found;
  const classes = classOfUnit;
  let count = 0;
  let start = 0;
  let hash = 0;
  found.hasLongWord = false;
  for (let offset = 0; offset <= length; offset++) {
    const unit = offset < length ? text.charCodeAt(offset) : 0;
    if ((classes[unit] || classify(unit)) === INSIDE) {
      hash = (Math.imul(hash, 31) + unit) | 0;
      continue;
    }
    if (offset - start > MAX_WORD_LENGTH) {
      found.hasLongWord = true;
    } else if (offset > start) {
      starts[count] = start;
      ends[count] = offset;
      hashes[count++] = hash;
    }
    start = offset + 1;
    hash = 0;
  }
  found.count = count;
  return found;
}

/** Visits each word in order. `visit` must not look for words itself. */
export function scanWords(text: string, visit: (start: number, end: number) => void): void {
  const { count, starts, ends } = findWords(text);
  for (let word = 0; word < count; word++) visit(starts[word], ends[word]);
}

export function wordsOf(text: string): string[] {
  const words: string[] = [];
  scanWords(text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const PART = new RegExp(
  String.raw`[${UNSPACED}]+|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+|[^${UNSPACED}\p{Lu}\p{Ll}\p{N}_]+`,
  'gu',
);

/** `parseHTTPHeader` gives `parse`, `http` and `header`. Scripts without spaces give overlapping pairs of characters. */
export function partsOf(word: string): string[] {
  if (/^\w*$/.test(word)) return (word.match(ASCII_PART) ?? []).map((part) => part.toLowerCase());
  const parts = word.normalize('NFC').match(PART) ?? [];
  return parts.flatMap((part) => (IS_UNSPACED.test(part) ? pairsOf(part) : [part.toLowerCase()]));
}

function pairsOf(run: string): string[] {
  return Array.from({ length: Math.max(run.length - 1, 1) }, (_, index) => run.slice(index, index + 2));
}

/**
 * Many texts as numbers: text `i` is `tokens[starts[i]]` up to `tokens[starts[i + 1]]`, each an index into `words`.
 */
export interface TokenRuns {
  words: readonly string[];
  tokens: Uint16Array | Uint32Array;
  starts: Uint32Array;
}
