import type { Facet, SearchAnswer } from '../../core/model/results';
import { languageLabel } from '../../languages/detect';

const SHOWN = 3;

/** Filters by language and by folder. One that holds every result narrows nothing, and is left out. */
export function facetChips({ facets, total_count }: SearchAnswer) {
  const useful = (list: Facet[]) => list.filter(({ count }) => count < total_count).slice(0, SHOWN);
  const languages = useful(facets.languages).map(({ value, count }) => {
    return { title: languageLabel(value), addition: `lang:${value}`, count };
  });
  const folders = useful(facets.folders).map(({ value, count }) => {
    // Without quotes, a value between two slashes would be a regular expression.
    return { title: `${value}/`, addition: `path:${JSON.stringify(`/${value}/`)}`, count };
  });
  return [...languages, ...folders];
}
