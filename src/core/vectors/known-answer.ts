/** Some GPUs give plausible but wrong vectors, so a device must first match a sample of the right ones. */

/** Their lengths differ, so that padding is checked too. */
export const KNOWN_TEXTS = ['retry the failed upload', 'parse a header'];

const COLUMN_STEP = 24;
const ANSWERS = [
  [-55, 18, 71, -113, 26, 32, 65, 81, 56, -51, -62, 52, 43, 18, 52, 51],
  [4, 5, -59, -7, -12, -21, 23, 35, 38, -38, -49, 18, 72, -48, -13, 24],
];
const ANSWER_SCALE = 1000;
/** Quantised weights are off by a sixth of a sample's length, and an unrelated vector by more than all of it. */
const TOLERANCE = 0.35;

export function isKnownAnswer(vectors: readonly Float32Array[]): boolean {
  return ANSWERS.every((answer, text) => {
    const errors = answer.map((value, index) => value - vectors[text][index * COLUMN_STEP] * ANSWER_SCALE);
    return Math.hypot(...errors) < TOLERANCE * Math.hypot(...answer);
  });
}
