/** Unit vectors as signed bytes, with their signs packed beside them for a quick first pass. */
export interface Vectors {
  /** A multiple of 128. */
  width: number;
  rows: Int8Array;
  /** What brings each row to unit length, or 0 for a text that had no known word. Its length is the row count. */
  scales: Float32Array;
  /** One bit for each value of `rows`, set where it is positive. */
  signs: Int32Array;
}

const LARGEST_BYTE = 127;

export function emptyVectors(count: number, width: number): Vectors {
  return {
    width,
    rows: new Int8Array(count * width),
    scales: new Float32Array(count),
    signs: new Int32Array((count * width) / 32),
  };
}

/** Derives a row's signs and scale from its bytes. */
function describeRow({ width, rows, scales, signs }: Vectors, row: number): void {
  let squares = 0;
  for (let first = row * width; first < (row + 1) * width; first += 32) {
    let bits = 0;
    for (let bit = 0; bit < 32; bit++) {
      const value = rows[first + bit];
      squares += value * value;
      bits |= (-value >>> 31) << bit;
    }
    signs[first / 32] = bits;
  }
  scales[row] = squares === 0 ? 0 : 1 / Math.sqrt(squares);
}

/** Stores the direction of a vector of any length. */
export function setRow(vectors: Vectors, row: number, vector: Float32Array): void {
  const { width, rows } = vectors;
  let largest = 0;
  for (let column = 0; column < width; column++) {
    const size = Math.abs(vector[column]);
    if (size > largest) largest = size;
  }
  if (largest === 0) return;
  const stretch = LARGEST_BYTE / largest;
  const start = row * width;
  for (let column = 0; column < width; column++) {
    // Truncating a positive number rounds several times faster than Math.round.
    rows[start + column] = ((vector[column] * stretch + 128.5) | 0) - 128;
  }
  describeRow(vectors, row);
}

export function packVectors(list: readonly Float32Array[], width: number): Vectors {
  const vectors = emptyVectors(list.length, width);
  list.forEach((vector, row) => setRow(vectors, row, vector));
  return vectors;
}

/** Gives a row's cosine with one query, to within 0.005. */
export type Comparer = (vectors: Vectors, row: number) => number;

/** Two bytes, each times a number this large, add up within 16 bits. */
const LARGEST_FACTOR = 63;
const ALTERNATE_BYTES = 0x00ff00ff;
/** Adds 128 to each of four signed bytes. */
const TO_UNSIGNED = 0x80808080;

/** One multiplication does for two columns: the upper half of `(a + b·2¹⁶)(y + x·2¹⁶)` is `ax + by`. */
function pairedProduct(rows: DataView, start: number, pairs: Int32Array): number {
  let sum = 0;
  for (let at = start, pair = 0; pair < pairs.length; at += 4, pair += 2) {
    const bytes = rows.getInt32(at, true) ^ TO_UNSIGNED;
    const even = Math.imul(bytes & ALTERNATE_BYTES, pairs[pair]) >> 16;
    const odd = Math.imul((bytes >>> 8) & ALTERNATE_BYTES, pairs[pair + 1]) >> 16;
    sum = (sum + even + odd) | 0;
  }
  return sum;
}

/** `query` is of unit length, or all zeros. */
export function comparerOf(query: Float32Array): Comparer {
  const step = query.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / LARGEST_FACTOR;
  const factorAt = (column: number) => Math.round(query[column] / step) || 0;
  const pairs = new Int32Array(query.length / 2).map((_, pair) => {
    const column = 2 * pair - (pair % 2);
    return (factorAt(column) << 16) + factorAt(column + 2);
  });
  const ofZeros = pairedProduct(new DataView(new ArrayBuffer(query.length)), 0, pairs);
  let viewed: Int8Array | undefined;
  let view: DataView;
  return ({ rows, width, scales }, row) => {
    if (rows !== viewed) view = new DataView(rows.buffer, rows.byteOffset);
    viewed = rows;
    return (pairedProduct(view, row * width, pairs) - ofZeros) * step * scales[row];
  };
}

/** A zero vector stays as it is. */
export function toUnitLength(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let column = 0; column < vector.length; column++) squares += vector[column] ** 2;
  const unit = vector.slice();
  const length = Math.sqrt(squares) || 1;
  for (let column = 0; column < unit.length; column++) unit[column] /= length;
  return unit;
}
