/** Chosen by how well sentences find their code in projects that were held out of training. */
export const SETTINGS = {
  seed: 1,
  stemCount: 20_000,
  width: 256,
  noise: 0.5,
  passes: 3,
  batchSize: 128,
  sharpness: 14,
  pathShare: 0.3,
  rates: { rows: 0.4, weights: 0.6, caution: 0.03 },
};
