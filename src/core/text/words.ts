/** The one tokeniser. A word is an identifier as written. Indexes split each distinct word once, into its parts. */

const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
/** The lowest bit says which. */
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

/** The words of a text, by their offsets. */
export interface FoundWords {
  count: number;
  starts: Uint32Array;
  ends: Uint32Array;
  /** Whether one was left out for its length. */
  hasLongWord: boolean;
}

/** Writes the offsets at which words start and end, in turn. It has no branch that depends on the text. */
function findEdges(text: string, edges: Uint32Array): number {
  const classes = classOfUnit;
  let count = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const unit = text.charCodeAt(offset);
    edges[count] = offset;
    count += ((classes[unit] || classify(unit)) ^ count) & INSIDE;
  }
  return count;
}

function roomFor(characters: number) {
  const [starts, ends] = [new Uint32Array(characters / 2 + 1), new Uint32Array(characters / 2 + 1)];
  return { count: 0, starts, ends, hasLongWord: false, edges: new Uint32Array(characters + 1) };
}

let found = roomFor(0);

/** The next call overwrites the result. */
export function findWords(text: string): FoundWords {
  if (found.edges.length <= text.length) found = roomFor(2 * text.length);
  const { starts, ends, edges } = found;
  const edgeCount = findEdges(text, edges);
  edges[edgeCount] = text.length;
  let count = 0;
  for (let edge = 0; edge < edgeCount; edge += 2) {
    starts[count] = edges[edge];
    ends[count] = edges[edge + 1];
    if (edges[edge + 1] - edges[edge] <= MAX_WORD_LENGTH) count++;
  }
  found.count = count;
  found.hasLongWord = 2 * count < edgeCount;
  return found;
}

/** Visits each word in order. `visit` must not look for words itself. */
export function scanWords(text: string, visit: (start: number, end: number) => void): void {
  const { count, starts, ends } = findWords(text);
  for (let word = 0; word < count; word++) visit(starts[word], ends[word]);
}

export function wordsOf(text: string): string[] {
  const { count, starts, ends } = findWords(text);
  const words: string[] = [];
  for (let word = 0; word < count; word++) words.push(text.slice(starts[word], ends[word]));
  return words;
}

/** What `split` makes of each word of a text, in one list. */
export function splitWords<Piece>(text: string, split: (word: string) => Piece[]): Piece[] {
  const pieces: Piece[] = [];
  for (const word of wordsOf(text)) pieces.push(...split(word));
  return pieces;
}

/**
 * Many texts as numbers: text `i` is `tokens[starts[i]]` up to `tokens[starts[i + 1]]`, each an index into `words`.
 */
export interface TokenRuns {
  words: readonly string[];
  tokens: Uint16Array | Uint32Array;
  starts: Uint32Array;
}
