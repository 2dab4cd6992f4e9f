/** A text's vector is the sum of its distinct pieces' vectors, each counted by the root of how often it occurs. */
import { startsOf } from '../model/table';
import { partsOf, wordsOf, type TokenRuns } from '../text/words';
import { spell, type WordTable } from './table';
import { emptyVectors, setRow, toUnitLength, type Vectors } from './vectors';

/** Rows are added this many at a time, which saves most loads and stores of the sum. */
const GROUP = 4;

function spellWord(table: WordTable, word: string): number[] {
  return partsOf(word).flatMap((part) => spell(table.pieces, part));
}

class Pool {
  private readonly counts: Uint32Array;
  private readonly seen: Uint32Array;
  private readonly sum: Float32Array;
  private seenCount = 0;

  constructor(private readonly table: WordTable) {
    this.counts = new Uint32Array(table.pieces.size);
    this.seen = new Uint32Array(table.pieces.size + GROUP);
    this.sum = new Float32Array(table.width);
  }

  add(piece: number): void {
    if (this.counts[piece]++ === 0) this.seen[this.seenCount++] = piece;
  }

  /** The sum of what was added since the last call. The next call overwrites it. */
  drain(): Float32Array {
    const { sum, seen } = this;
    const { width, rows } = this.table;
    sum.fill(0);
    for (let index = 0; index < this.seenCount; index += GROUP) {
      const first = seen[index] * width;
      const second = seen[index + 1] * width;
      const third = seen[index + 2] * width;
      const fourth = seen[index + 3] * width;
      const firstWeight = this.takeWeight(index);
      const secondWeight = this.takeWeight(index + 1);
      const thirdWeight = this.takeWeight(index + 2);
      const fourthWeight = this.takeWeight(index + 3);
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

  private takeWeight(index: number): number {
    if (index >= this.seenCount) return 0;
    const piece = this.seen[index];
    const weight = Math.sqrt(this.counts[piece]) * this.table.scales[piece];
    this.counts[piece] = 0;
    return weight;
  }
}

/** One row for each run. */
export function embedRuns(table: WordTable, { words, tokens, starts }: TokenRuns): Vectors {
  const spellings = words.map((word) => spellWord(table, word));
  const pieceStarts = startsOf(spellings.map((spelling) => spelling.length));
  const pieces = Uint32Array.from(spellings.flat());
  const pool = new Pool(table);
  const vectors = emptyVectors(starts.length - 1, table.width);
  for (let run = 0; run < starts.length - 1; run++) {
    for (let token = starts[run]; token < starts[run + 1]; token++) {
      const word = tokens[token];
      for (let index = pieceStarts[word]; index < pieceStarts[word + 1]; index++) pool.add(pieces[index]);
    }
    setRow(vectors, run, pool.drain());
  }
  return vectors;
}

/** Of unit length, or all zeros if the table can spell none of the words. */
export function embedText(table: WordTable, text: string): Float32Array {
  const pool = new Pool(table);
  for (const word of wordsOf(text)) {
    for (const piece of spellWord(table, word)) pool.add(piece);
  }
  return toUnitLength(pool.drain());
}
