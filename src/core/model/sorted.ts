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

/** The indexes of the largest positive scores, best first, and the lower index first among equals. */
export function bestOf(scores: Float32Array, count: number): number[] {
  const before = (left: number, right: number) => scores[right] - scores[left] || left - right;
  const kept: number[] = [];
  let floor = 0;
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] <= floor) continue;
    kept.push(index);
    if (kept.length < 2 * count) continue;
    kept.sort(before).length = count;
    floor = scores[kept[count - 1]];
  }
  return kept.sort(before).slice(0, count);
}
