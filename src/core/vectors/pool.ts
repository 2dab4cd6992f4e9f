/** Adds up rows of the word table, each counted by the root of how often it was added. */
import type { Role, WordTable } from './table';

/** Rows are added this many at a time, which saves most loads and stores of the sums. */
const GROUP = 4;
/** One number holds the sums of two columns, this far apart. */
const LANE = 2 ** 24;
/** Weights are whole numbers that add up to about this. Times a byte, it fits a lane. */
const TOTAL_WEIGHT = 30_000;
const OUTER_BYTES = 0xff0000ff;

/** Of four signed bytes, the first plus the last times `LANE`. The first is raised by 128, so that it never borrows. */
function outerPair(bytes: number): number {
  return (bytes ^ 0x80) & OUTER_BYTES;
}

/** The same for the third and the second. */
function innerPair(bytes: number): number {
  return outerPair((bytes << 16) | (bytes >>> 16));
}

export class Pool {
  private readonly counts: Uint32Array;
  private readonly seen: Uint32Array;
  private readonly weights: Float64Array;
  private readonly rows: DataView;
  private readonly pairs: Float64Array;
  private readonly sum: Float32Array;
  private seenCount = 0;

  constructor(private readonly table: WordTable) {
    const { rows, width } = table;
    this.counts = new Uint32Array(rows.length / width);
    this.seen = new Uint32Array(this.counts.length + GROUP);
    this.weights = new Float64Array(this.seen.length);
    this.rows = new DataView(rows.buffer, rows.byteOffset);
    this.pairs = new Float64Array(width / 2);
    this.sum = new Float32Array(width);
  }

  add(piece: number): void {
    if (this.counts[piece]++ === 0) this.seen[this.seenCount++] = piece;
  }

  /** The direction of what was added since the last call. The next call overwrites it. */
  drain(role: Role): Float32Array {
    const total = this.weigh(this.table.scales[role]);
    this.pairs.fill(0);
    for (let index = 0; index < this.seenCount; index += GROUP) this.addGroup(index);
    this.seenCount = 0;
    return this.unpair(128 * total);
  }

  /** Gives the sum of the weights. */
  private weigh(scales: Float32Array): number {
    const { weights, seen, counts, seenCount } = this;
    let exact = 0;
    for (let index = 0; index < seenCount; index++) {
      exact += weights[index] = Math.sqrt(counts[seen[index]]) * scales[seen[index]];
      counts[seen[index]] = 0;
    }
    let total = 0;
    for (let index = 0; index < seenCount; index++) {
      total += weights[index] = Math.round((weights[index] * TOTAL_WEIGHT) / (exact || 1));
    }
    weights.fill(0, seenCount, seenCount + GROUP);
    return total;
  }

  private addGroup(index: number): void {
    const { pairs, rows, seen, weights } = this;
    const { width } = this.table;
    const firstRow = seen[index] * width;
    const secondRow = seen[index + 1] * width;
    const thirdRow = seen[index + 2] * width;
    const fourthRow = seen[index + 3] * width;
    const firstWeight = weights[index];
    const secondWeight = weights[index + 1];
    const thirdWeight = weights[index + 2];
    const fourthWeight = weights[index + 3];
    for (let pair = 0; pair < pairs.length; pair += 2) {
      const first = rows.getInt32(firstRow + 2 * pair, true);
      const second = rows.getInt32(secondRow + 2 * pair, true);
      const third = rows.getInt32(thirdRow + 2 * pair, true);
      const fourth = rows.getInt32(fourthRow + 2 * pair, true);
      pairs[pair] +=
        outerPair(first) * firstWeight +
        outerPair(second) * secondWeight +
        (outerPair(third) * thirdWeight + outerPair(fourth) * fourthWeight);
      pairs[pair + 1] +=
        innerPair(first) * firstWeight +
        innerPair(second) * secondWeight +
        (innerPair(third) * thirdWeight + innerPair(fourth) * fourthWeight);
    }
  }

  private unpair(raise: number): Float32Array {
    const { pairs, sum } = this;
    for (let pair = 0; pair < pairs.length; pair += 2) {
      const last = Math.floor(pairs[pair] / LANE);
      const second = Math.floor(pairs[pair + 1] / LANE);
      sum[2 * pair] = pairs[pair] - last * LANE - raise;
      sum[2 * pair + 1] = second;
      sum[2 * pair + 2] = pairs[pair + 1] - second * LANE - raise;
      sum[2 * pair + 3] = last;
    }
    return sum;
  }
}
