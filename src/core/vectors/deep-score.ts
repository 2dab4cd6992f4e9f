/** What the deep model adds to the scores of a query's best files. */
import { comparerOf, type Comparer, type Vectors } from './vectors';

/** In the units of the ranking's weighted sum, for a whole cosine. */
const CARD_WEIGHT = 4;
const PASSAGE_WEIGHT = 3;

function bestCosine(vectors: Vectors | undefined, cosineOf: Comparer): number | undefined {
  return vectors?.scales.reduce((best, _, row) => Math.max(best, cosineOf(vectors, row)), 0);
}

/** Each file's lead over the mean. One that is not embedded yet neither gains nor loses. */
function leads(files: readonly (Vectors | undefined)[], query: Float32Array): number[] {
  const cosineOf = comparerOf(query);
  const cosines = files.map((vectors) => bestCosine(vectors, cosineOf));
  const known = cosines.filter((cosine) => cosine !== undefined);
  const mean = known.reduce((sum, cosine) => sum + cosine, 0) / known.length;
  return cosines.map((cosine) => (cosine === undefined ? 0 : cosine - mean));
}

export function deepScores(
  cards: readonly (Vectors | undefined)[],
  passages: readonly (Vectors | undefined)[],
  query: Float32Array,
): number[] {
  const passageLeads = leads(passages, query);
  return leads(cards, query).map((lead, file) => CARD_WEIGHT * lead + PASSAGE_WEIGHT * passageLeads[file]);
}
