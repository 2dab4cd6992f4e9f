/**
 * The text of a shard as numbers. Ranking reads these runs for its few best files, which gives it passages, word
 * order and zones without a posting for every position.
 */
import type { Passage } from '../model/facts';
import { compact, IntList, type UintArray } from '../model/int-list';
import { countBelow } from '../model/sorted';
import { packStrings, packTable, type StringList, type Table } from '../model/table';
import { lineStartsOf } from '../text/lines';
import { findWords } from '../text/words';

/** Lines, with the tokens that they hold: `firstToken` up to `endToken`, counted from the file's start. */
export interface Span extends Passage {
  firstToken: number;
  endToken: number;
}

export interface Tokens {
  /** Each distinct word, as written. */
  words: StringList;
  /** The words of the file in slot `i` are `tokens[starts[i]]` up to `tokens[starts[i + 1]]`. */
  tokens: UintArray;
  starts: Uint32Array;
  /** 1 for a file with a word too long to be indexed, whose words therefore do not tell all that it holds. */
  hasLongWord: Uint8Array;
  /** Plain runs of lines, which stand in for passages until the files are parsed. */
  windows: Table<Span>;
}

const WINDOW_LINES = 30;

/** Of 30 bits, so that it is never boxed. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let offset = start; offset < end; offset++) hash = (Math.imul(hash, 31) + text.charCodeAt(offset)) | 0;
  return hash & 0x3fffffff;
}

/** Numbers words by open addressing, so that only a new word becomes a string. */
class Vocabulary {
  readonly words: string[] = [];
  private readonly hashes = new IntList();
  /** The words again, end to end, since a slice of a text is slow to read. */
  private readonly units = new IntList();
  private readonly unitStarts = new IntList();
  private buckets = new Int32Array(1 << 16).fill(-1);

  constructor() {
    this.unitStarts.push(0);
  }

  idOf(text: string, start: number, end: number): number {
    const { buckets } = this;
    const hash = hashOf(text, start, end);
    let bucket = this.bucketOf(hash);
    for (let id = buckets[bucket]; id >= 0; id = buckets[bucket]) {
      if (this.hashes.at(id) === hash && this.spells(id, text, start, end)) return id;
      bucket = (bucket + 1) & (buckets.length - 1);
    }
    buckets[bucket] = this.words.length;
    return this.add(text, start, end, hash);
  }

  private spells(id: number, text: string, start: number, end: number): boolean {
    const shift = this.unitStarts.at(id) - start;
    if (this.unitStarts.at(id + 1) !== end + shift) return false;
    for (let offset = start; offset < end; offset++) {
      if (this.units.at(offset + shift) !== text.charCodeAt(offset)) return false;
    }
    return true;
  }

  private add(text: string, start: number, end: number, hash: number): number {
    for (let offset = start; offset < end; offset++) this.units.push(text.charCodeAt(offset));
    this.unitStarts.push(this.units.length);
    this.hashes.push(hash);
    this.words.push(text.slice(start, end));
    if (this.words.length * 2 >= this.buckets.length) this.grow();
    return this.words.length - 1;
  }

  private bucketOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> Math.clz32(this.buckets.length - 1);
  }

  private grow(): void {
    this.buckets = new Int32Array(this.buckets.length * 4).fill(-1);
    this.hashes.view().forEach((hash, id) => {
      let bucket = this.bucketOf(hash);
      while (this.buckets[bucket] >= 0) bucket = (bucket + 1) & (this.buckets.length - 1);
      this.buckets[bucket] = id;
    });
  }
}

/** Adds to some lines the tokens that they hold, given the offset of each line and of each token. */
export function withTokens<Lines extends { startLine: number; endLine: number }>(
  lines: Lines,
  lineStarts: readonly number[],
  offsets: Uint32Array,
): Lines & { firstToken: number; endToken: number } {
  const firstToken = countBelow(offsets, lineStarts[lines.startLine - 1] ?? Infinity);
  const endToken = countBelow(offsets, lineStarts[lines.endLine] ?? Infinity);
  return Object.assign(lines, { firstToken, endToken });
}

function windowsOf(text: string, offsets: Uint32Array): Span[] {
  const lineStarts = lineStartsOf(text);
  const lineCount = lineStarts.length - 1;
  const windows: Span[] = [];
  for (let startLine = 1; startLine <= lineCount; startLine += WINDOW_LINES) {
    const endLine = Math.min(startLine + WINDOW_LINES - 1, lineCount);
    windows.push(withTokens({ startLine, endLine, definition: -1 }, lineStarts, offsets));
  }
  return windows;
}

export function tokenise(texts: readonly string[]): Tokens {
  const vocabulary = new Vocabulary();
  const tokens = new IntList();
  const starts = new Uint32Array(texts.length + 1);
  const hasLongWord = new Uint8Array(texts.length);
  const windows = texts.map((text, slot) => {
    const found = findWords(text);
    for (let word = 0; word < found.count; word++) {
      tokens.push(vocabulary.idOf(text, found.starts[word], found.ends[word]));
    }
    starts[slot + 1] = tokens.length;
    hasLongWord[slot] = Number(found.hasLongWord);
    return windowsOf(text, found.starts.subarray(0, found.count));
  });
  return {
    words: packStrings(vocabulary.words),
    tokens: compact(tokens.view(), vocabulary.words.length),
    starts,
    hasLongWord,
    windows: packTable(windows),
  };
}
