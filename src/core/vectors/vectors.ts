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

export function vectorsOfRows(rows: Int8Array, width: number): Vectors {
  const vectors = {
    width,
    rows,
    scales: new Float32Array(rows.length / width),
    signs: new Int32Array(rows.length / 32),
  };
  for (let row = 0; row < vectors.scales.length; row++) describeRow(vectors, row);
  return vectors;
}

export function packVectors(list: readonly Float32Array[], width: number): Vectors {
  const vectors = emptyVectors(list.length, width);
  list.forEach((vector, row) => setRow(vectors, row, vector));
  return vectors;
}

/** The cosine, given a query of unit length. */
export function similarity(vectors: Vectors, row: number, query: Float32Array): number {
  const { width, rows } = vectors;
  const start = row * width;
  let even = 0;
  let odd = 0;
  for (let column = 0; column < width; column += 2) {
    even += rows[start + column] * query[column];
    odd += rows[start + column + 1] * query[column + 1];
  }
  return (even + odd) * vectors.scales[row];
}

/** A zero vector stays as it is. */
export function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  return length === 0 ? vector : vector.map((value) => value / length);
}
