/** The first index in a range at which `reached` holds, or the range's end. It must hold for all later ones too. */
export function firstWhere(start: number, end: number, reached: (index: number) => boolean): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (reached(middle)) end = middle;
    else start = middle + 1;
  }
  return start;
}

/** How many of some ascending values are below a limit. */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  let start = 0;
  let end = values.length;
  // Written out, as indexing calls it millions of times and a callback would triple its cost.
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (values[middle] >= limit) end = middle;
    else start = middle + 1;
  }
  return start;
}

/** The `count`th largest of the values that are above a floor, or the floor if they are fewer. */
export function nthLargest(values: ArrayLike<number>, count: number, floor: number): number {
  // The upper half holds the largest so far. Sorting numbers alone needs no callback, and is many times quicker.
  const kept = new Float64Array(2 * count).fill(floor);
  let free = kept.length;
  for (let index = 0; index < values.length; index++) {
    if (!(values[index] > floor)) continue;
    kept[--free] = values[index];
    if (free > 0) continue;
    floor = kept.sort()[count];
    free = count;
  }
  return kept.sort()[count];
}

/** The indexes of the largest positive scores, best first, and the lower index first among equals. */
export function bestOf(scores: Float32Array, count: number): number[] {
  const wanted = Math.min(count, scores.length);
  if (wanted === 0) return [];
  const least = Math.max(nthLargest(scores, wanted, 0), Number.MIN_VALUE);
  const kept: number[] = [];
  for (let index = 0; index < scores.length; index++) if (scores[index] >= least) kept.push(index);
  return kept.sort((left, right) => scores[right] - scores[left]).slice(0, count);
}

/** 0 unless some value is above it. */
export function largestOf(values: ArrayLike<number>): number {
  let largest = 0;
  for (let index = 0; index < values.length; index++) if (values[index] > largest) largest = values[index];
  return largest;
}
