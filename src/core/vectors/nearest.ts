/**
 * The scan has two passes. The first counts the signs in which each row differs from the query, in whole numbers, so
 * every device gets the same counts. The second takes the cosine of the rows with the lowest counts. Both keep all
 * ties at their cut-off, so the order of the rows and their division into sets change nothing.
 */
import { nthLargest } from '../model/sorted';
import { comparerOf, type Vectors } from './vectors';

export interface Neighbour {
  set: number;
  row: number;
  similarity: number;
}

/** For each set and each of its rows, whether a result may come from it. */
export type Allowed = readonly Uint8Array[];

/** `nearest`, on whichever device is quicker. */
export type Scan = (
  sets: readonly Vectors[],
  query: Float32Array,
  count: number,
  allowed?: Allowed,
) => Promise<Neighbour[]>;

/** A query as the first pass sees it. */
export interface Probe {
  signs: Int32Array;
  /** The columns that count. The sign of a value near zero is mostly noise. */
  mask: Int32Array;
}

/** The second pass takes at least this many rows, so the scan of a smaller input is exact. */
const MIN_RESCORED = 512;
const RESCORED_PER_RESULT = 5;
/** The more rows there are, the more of them pass the first test by chance. */
const RESCORED_SHARE = 1 / 128;
/** The share of the mean size below which a query's value is left out; best for normally distributed values. */
const FAINT = 0.75;

export function probeOf(query: Float32Array): Probe {
  const meanSize = query.reduce((sum, value) => sum + Math.abs(value), 0) / query.length;
  const signs = new Int32Array(query.length / 32);
  const mask = new Int32Array(query.length / 32);
  query.forEach((value, column) => {
    if (value > 0) signs[column >> 5] |= 1 << column;
    if (Math.abs(value) > FAINT * meanSize) mask[column >> 5] |= 1 << column;
  });
  return { signs, mask };
}

/** The number of set bits in each four. */
function nibbleCounts(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
}

function byteCounts(nibbles: number): number {
  return ((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f)) | 0;
}

/** The first pass over one set. */
export function distancesOf(vectors: Vectors, { signs, mask }: Probe): Uint16Array {
  const distances = new Uint16Array(vectors.scales.length);
  const rowSigns = vectors.signs;
  const words = signs.length;
  // Four words at a time, so that the query's stay in registers and their counts share the last steps.
  for (let first = 0; first < words; first += 4) {
    const signs0 = signs[first];
    const signs1 = signs[first + 1];
    const signs2 = signs[first + 2];
    const signs3 = signs[first + 3];
    const mask0 = mask[first];
    const mask1 = mask[first + 1];
    const mask2 = mask[first + 2];
    const mask3 = mask[first + 3];
    for (let row = 0, at = first; row < distances.length; row++, at += words) {
      const low =
        (nibbleCounts((rowSigns[at] ^ signs0) & mask0) + nibbleCounts((rowSigns[at + 1] ^ signs1) & mask1)) | 0;
      const high =
        (nibbleCounts((rowSigns[at + 2] ^ signs2) & mask2) + nibbleCounts((rowSigns[at + 3] ^ signs3) & mask3)) | 0;
      distances[row] += Math.imul(byteCounts(low) + byteCounts(high), 0x01010101) >>> 24;
    }
  }
  return distances;
}

/** The second pass. It overwrites the distances of rows that are left out. */
export function rescore(
  sets: readonly Vectors[],
  distances: readonly Uint16Array[],
  query: Float32Array,
  count: number,
  allowed?: Allowed,
): Neighbour[] {
  if (count === 0 || query.every((value) => value === 0)) return [];
  const leftOut = query.length + 1;
  const histogram = new Uint32Array(leftOut + 1);
  sets.forEach(({ scales }, set) => {
    const setDistances = distances[set];
    const setAllowed = allowed?.[set];
    for (let row = 0; setAllowed && row < scales.length; row++) if (setAllowed[row] === 0) setDistances[row] = leftOut;
    for (let row = scales.indexOf(0); row >= 0; row = scales.indexOf(0, row + 1)) setDistances[row] = leftOut;
    for (let row = 0; row < scales.length; row++) histogram[setDistances[row]]++;
  });
  const eligible = histogram.subarray(0, leftOut);
  const share = RESCORED_SHARE * eligible.reduce((sum, rows) => sum + rows);
  const farthest = cutOff(eligible, Math.max(MIN_RESCORED, count * RESCORED_PER_RESULT, share));
  const candidates: Neighbour[] = [];
  const cosineOf = comparerOf(query);
  distances.forEach((setDistances, set) => {
    for (let row = 0; row < setDistances.length; row++) {
      if (setDistances[row] <= farthest) candidates.push({ set, row, similarity: cosineOf(sets[set], row) });
    }
  });
  return bestOf(candidates, count);
}

/** The least distance within which `wanted` rows lie, or else the greatest. */
function cutOff(histogram: Uint32Array, wanted: number): number {
  let distance = 0;
  let within = histogram[0];
  while (within < wanted && distance < histogram.length - 1) within += histogram[++distance];
  return distance;
}

function bestOf(candidates: readonly Neighbour[], count: number): Neighbour[] {
  const similarities = candidates.map((candidate) => candidate.similarity);
  const least = nthLargest(similarities, count, -Infinity);
  return candidates.filter((candidate) => candidate.similarity >= least).sort((a, b) => b.similarity - a.similarity);
}

/** The `count` rows most like a query of unit length, best first, with any that tie with the last. */
export function nearest(sets: readonly Vectors[], query: Float32Array, count: number, allowed?: Allowed): Neighbour[] {
  const probe = probeOf(query);
  const distances = sets.map((vectors) => distancesOf(vectors, probe));
  return rescore(sets, distances, query, count, allowed);
}
