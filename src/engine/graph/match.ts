/** From words to definitions: search chooses the files, and their definitions are then weighed one by one. */
import { relevanceOf, steer, type Relevance } from '../../core/graph/relevance';
import type { IndexedFile } from '../../core/index/repo-index';
import { TRAITS } from '../../core/index/traits';
import type { Gap } from '../../core/model/results';
import { wordingOf } from '../../core/query/wording';
import { embedText } from '../../core/vectors/embed';
import type { Engine } from '../engine';
import { find } from '../search/find';
import { searchInput } from '../search/request';
import type { GraphView } from './view';

const MAX_FILES = 30;
/** A definition in the last file keeps this share of its score. */
const LAST_FILE_SHARE = 0.6;
const SIDE =
  TRAITS.test | TRAITS.example | TRAITS.docs | TRAITS.data | TRAITS.vendored | TRAITS.generated | TRAITS.tooling;
const SIDE_SHARE = 0.6;

export interface Matches {
  relevance: Relevance;
  /** Best first. */
  files: IndexedFile[];
  gaps: Gap[];
}

/** `aims` say what the asker is doing. They reorder what the query matches. */
export async function matchDefinitions(
  engine: Engine,
  view: GraphView,
  query: string,
  aims: readonly (string | undefined)[] = [],
): Promise<Matches> {
  const { graph, repo } = view;
  const { head, question, gaps } = await find(engine, [repo], searchInput.parse({ query, cochange_boost: 0 }));
  const ranked = head.map(({ evidence }) => evidence.file);
  const isProduct = ({ traits }: IndexedFile) => (traits & SIDE & ~question.wantedTraits) === 0;
  const files = [...ranked.filter(isProduct), ...ranked.filter((file) => !isProduct(file))].slice(0, MAX_FILES);

  const relevance = relevanceOf(graph, repo.index, files, {
    wording: question.wording,
    vector: question.meaning?.vector,
  });
  for (const [node, score] of relevance) {
    const file = view.fileOf(node);
    const standing = LAST_FILE_SHARE + (1 - LAST_FILE_SHARE) * 0.8 ** files.indexOf(file);
    relevance.set(
      node,
      score *
        standing *
        (isProduct(file) && graph.isTest(node) === Boolean(file.traits & TRAITS.test) ? 1 : SIDE_SHARE),
    );
  }

  const table = question.meaning && (await engine.ports.table());
  const asked = new Set(question.wording.terms.map(({ term }) => term));
  const fits = aims.flatMap((aim) => {
    if (!aim?.trim()) return [];
    const wording = wordingOf(aim);
    // The query's own words are in every match, and so tell none from another.
    wording.terms = wording.terms.filter(({ term }) => !asked.has(term));
    return relevanceOf(graph, repo.index, files, { wording, vector: table && embedText(table, aim) });
  });
  return { relevance: steer(relevance, fits), files: ranked, gaps };
}
