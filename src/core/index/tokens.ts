/**
 * The text of a shard as numbers. Ranking reads these runs for its few best files, which gives it passages, word
 * order and zones without a posting for every position.
 */
import type { Passage } from '../model/facts';
import { compact, IntList, type UintArray } from '../model/int-list';
import { countBelow } from '../model/sorted';
import { packStrings, packTable, type StringList, type Table } from '../model/table';
import { lineStartsOf } from '../text/lines';
import { scanWords } from '../text/words';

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
  /** Plain runs of lines, which stand in for passages until the files are parsed. */
  windows: Table<Span>;
}

const WINDOW_LINES = 30;

/** Numbers words by open addressing, so that only a new word becomes a string. */
class Vocabulary {
  readonly words: string[] = [];
  private hashes: number[] = [];
  private buckets = new Int32Array(1 << 16).fill(-1);

  idOf(text: string, start: number, end: number, hash: number): number {
    const mask = this.buckets.length - 1;
    let bucket = this.bucketOf(hash);
    for (let id = this.buckets[bucket]; id >= 0; id = this.buckets[bucket]) {
      if (this.hashes[id] === hash && spells(this.words[id], text, start, end)) return id;
      bucket = (bucket + 1) & mask;
    }
    this.buckets[bucket] = this.words.length;
    this.words.push(text.slice(start, end));
    this.hashes.push(hash);
    if (this.words.length * 2 > mask) this.grow();
    return this.words.length - 1;
  }

  private bucketOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> Math.clz32(this.buckets.length - 1);
  }

  private grow(): void {
    this.buckets = new Int32Array(this.buckets.length * 4).fill(-1);
    this.hashes.forEach((hash, id) => {
      let bucket = this.bucketOf(hash);
      while (this.buckets[bucket] >= 0) bucket = (bucket + 1) & (this.buckets.length - 1);
      this.buckets[bucket] = id;
    });
  }
}

function spells(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let index = 0; index < word.length; index++) {
    if (word.charCodeAt(index) !== text.charCodeAt(start + index)) return false;
  }
  return true;
}

/** Adds to some lines the tokens that they hold, given the offset of each line and of each token. */
export function withTokens<Lines extends { startLine: number; endLine: number }>(
  lines: Lines,
  lineStarts: readonly number[],
  offsets: Uint32Array,
): Lines & { firstToken: number; endToken: number } {
  const firstToken = countBelow(offsets, lineStarts[lines.startLine - 1] ?? Infinity);
  const endToken = countBelow(offsets, lineStarts[lines.endLine] ?? Infinity);
  return { ...lines, firstToken, endToken };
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
  const offsets = new IntList();
  const starts = new Uint32Array(texts.length + 1);
  const windows = texts.map((text, slot) => {
    offsets.length = 0;
    scanWords(text, (start, end, hash) => {
      tokens.push(vocabulary.idOf(text, start, end, hash));
      offsets.push(start);
    });
    starts[slot + 1] = tokens.length;
    return windowsOf(text, offsets.view());
  });
  return {
    words: packStrings(vocabulary.words),
    tokens: compact(tokens.view(), vocabulary.words.length),
    starts,
    windows: packTable(windows),
  };
}
