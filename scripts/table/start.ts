/** Where training starts. */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { SPARE_ROWS } from '../../src/core/vectors/spell';
import { toUnitLength } from '../../src/core/vectors/vectors';
import type { Examples } from './examples';
import { addScaled } from './learner';

/** The teacher's vectors, with noise that tells related words apart, and noise alone for the spare rows. */
export function startingRows(taught: readonly Float32Array[], noise: number, seed: number): Float32Array[] {
  const random = xoroshiro128plus(seed);
  const direction = () => toUnitLength(taught[0].map(() => uniformFloat32(random) - 0.5));
  const rows = taught.map((vector) => toUnitLength(addScaled(vector.slice(), direction(), noise)));
  return rows.concat(Array.from({ length: SPARE_ROWS }, direction));
}

/** Inverse document frequency. */
export function startingWeights(projects: readonly Examples[], rowCount: number): Float32Array {
  const frequencies = new Float32Array(rowCount);
  let total = 0;
  for (const { bags, files } of projects) {
    for (const row of bags.passage.rows) frequencies[row]++;
    for (const row of bags.query.rows) frequencies[row]++;
    total += files.length;
  }
  return frequencies.map((frequency) => Math.log1p(total / (frequency + total / 10_000)));
}
