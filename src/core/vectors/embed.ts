/** A text's vector is the sum of its distinct stems' vectors, each counted by the root of how often it occurs. */
import { IntList } from '../model/int-list';
import { wordsOf, type TokenRuns } from '../text/words';
import { speller } from './spell';
import type { Role, WordTable } from './table';
import { emptyVectors, setRow, toUnitLength, type Vectors } from './vectors';

/** Rows are added this many at a time, which saves most loads and stores of the sum. */
const GROUP = 4;

class Pool {
  private readonly counts: Uint32Array;
  private readonly seen: Uint32Array;
  private readonly sum: Float32Array;
  private seenCount = 0;

  constructor(private readonly table: WordTable) {
    const rowCount = table.rows.length / table.width;
    this.counts = new Uint32Array(rowCount);
    this.seen = new Uint32Array(rowCount + GROUP);
    this.sum = new Float32Array(table.width);
  }

  add(piece: number): void {
    if (this.counts[piece]++ === 0) this.seen[this.seenCount++] = piece;
  }

  /** The sum of what was added since the last call. The next call overwrites it. */
  drain(role: Role): Float32Array {
    const { sum, seen } = this;
    const { width, rows } = this.table;
    const scales = this.table.scales[role];
    sum.fill(0);
    for (let index = 0; index < this.seenCount; index += GROUP) {
      const first = seen[index] * width;
      const second = seen[index + 1] * width;
      const third = seen[index + 2] * width;
      const fourth = seen[index + 3] * width;
      const firstWeight = this.takeWeight(index, scales);
      const secondWeight = this.takeWeight(index + 1, scales);
      const thirdWeight = this.takeWeight(index + 2, scales);
      const fourthWeight = this.takeWeight(index + 3, scales);
      for (let column = 0; column < width; column++) {
        sum[column] +=
          rows[first + column] * firstWeight +
          rows[second + column] * secondWeight +
          (rows[third + column] * thirdWeight + rows[fourth + column] * fourthWeight);
      }
    }
    this.seenCount = 0;
    return sum;
  }

  private takeWeight(index: number, scales: Float32Array): number {
    if (index >= this.seenCount) return 0;
    const piece = this.seen[index];
    const weight = Math.sqrt(this.counts[piece]) * scales[piece];
    this.counts[piece] = 0;
    return weight;
  }
}

/** A pool is as large as the table has rows, which is too much to make for each short text. */
const pools = new WeakMap<WordTable, Pool>();

function poolOf(table: WordTable): Pool {
  if (!pools.has(table)) pools.set(table, new Pool(table));
  return pools.get(table)!;
}

/** One row for each run. */
export function embedRuns(table: WordTable, { words, tokens, starts }: TokenRuns): Vectors {
  const spell = speller(table.stems);
  const pieceStarts = new Uint32Array(words.length + 1);
  const spelled = new IntList();
  words.forEach((word, position) => {
    for (const piece of spell(word)) spelled.push(piece);
    pieceStarts[position + 1] = spelled.length;
  });
  const pieces = spelled.view();
  const pool = poolOf(table);
  const vectors = emptyVectors(starts.length - 1, table.width);
  for (let run = 0; run < starts.length - 1; run++) {
    for (let token = starts[run]; token < starts[run + 1]; token++) {
      const word = tokens[token];
      for (let index = pieceStarts[word]; index < pieceStarts[word + 1]; index++) pool.add(pieces[index]);
    }
    setRow(vectors, run, pool.drain('passage'));
  }
  return vectors;
}

/** Of unit length, or all zeros if the table can spell none of the words. */
export function embedText(table: WordTable, text: string, role: Role = 'query'): Float32Array {
  const pool = poolOf(table);
  for (const piece of wordsOf(text).flatMap(speller(table.stems))) pool.add(piece);
  return toUnitLength(pool.drain(role));
}

/** The cosine of two stems, or 0 unless the table has both. */
export function likeness({ stems, rows, width }: WordTable, first: string, second: string): number {
  if (!stems.has(first) || !stems.has(second)) return 0;
  const firstStart = stems.get(first)! * width;
  const secondStart = stems.get(second)! * width;
  let product = 0;
  let firstSquares = 0;
  let secondSquares = 0;
  for (let column = 0; column < width; column++) {
    const firstValue = rows[firstStart + column];
    const secondValue = rows[secondStart + column];
    product += firstValue * secondValue;
    firstSquares += firstValue * firstValue;
    secondSquares += secondValue * secondValue;
  }
  return product / Math.sqrt(firstSquares * secondSquares);
}
