/** Turns a page of a listing into results. */
import { symbolAt } from '../../core/index/symbols';
import { fileRef } from '../../core/model/refs';
import type { Facet, PassageResult, SearchAnswer, SearchResult } from '../../core/model/results';
import type { Chosen } from '../../core/rank/choose';
import type { Evidence } from '../../core/rank/evidence';
import { marksOf, wordMarker } from '../../core/retrieve/marks';
import { lineStartsOf, sliceLines } from '../../core/text/lines';
import type { Engine } from '../engine';
import type { Repo } from '../library/repo';
import type { Found } from './find';
import type { Entry } from './listing';
import { matcherOf } from './matcher';

const MOST_FURTHER_PASSAGES = { words: 4, exact: 50 };
const MOST_MARKS = 200;
const MOST_FACETS = 8;
/** A passage whose cosine is below this owes nothing to its vector. */
const RELATED_COSINE = 0.15;

const rounded = (value: number) => Number(value.toFixed(4));

function passageResult({ file }: Evidence, { startLine, endLine, definition, matchLines }: Chosen): PassageResult {
  const symbol = definition >= 0 ? symbolAt(file, definition) : undefined;
  return {
    start_line: startLine,
    end_line: endLine,
    chunk_type: symbol?.kind ?? 'text',
    ...(symbol && { symbol }),
    ...(matchLines && { match_lines: matchLines }),
    ref: fileRef(file.path, startLine, endLine),
  };
}

export function resultOf({ question, patterns, taste }: Found, entry: Entry, isGrouped: boolean): SearchResult {
  const { evidence, passages } = entry;
  const { cosine, hasKeywords } = passages[0];
  const byWords = taste.keywords > 0 && (hasKeywords || evidence.named > 0);
  const byVector = cosine !== undefined && (!byWords || cosine >= RELATED_COSINE);
  const terms = evidence.terms.map((term) => question.lookup.terms[term]);
  const more = passages.slice(1, 1 + MOST_FURTHER_PASSAGES[patterns.length ? 'exact' : 'words']);
  const passage = passageResult(evidence, passages[0]);
  const isWholeModule = passage.chunk_type === 'text' && question.scope.kinds?.includes('module');
  return {
    repo: evidence.index.repo,
    path: evidence.file.path,
    language: evidence.file.language,
    ...passage,
    ...(isWholeModule && { chunk_type: 'module' }),
    score: rounded(entry.score),
    method: byVector ? (byWords ? 'hybrid' : 'vector') : 'keyword',
    matched_terms: terms.map(({ shown }) => shown),
    ...(cosine !== undefined && { similarity: rounded(cosine) }),
    reasons: entry.reasons(),
    ...(isGrouped && { more: more.map((each) => passageResult(evidence, each)), passage_count: passages.length }),
  };
}

/** Adds `content` and `marks`. `results` are those of `entries`. */
export async function addContent(engine: Engine, repo: Repo, found: Found, entries: Entry[], results: SearchResult[]) {
  const texts = await repo.texts(entries.map(({ evidence }) => evidence.file));
  const passages = results.flatMap((result, position) => {
    const starts = lineStartsOf(texts[position]);
    return [result, ...(result.more ?? [])].map((passage) =>
      Object.assign(passage, { content: sliceLines(texts[position], starts, passage.start_line, passage.end_line) }),
    );
  });

  const contents = passages.map(({ content }) => content);
  const matcher = matcherOf(engine.scanner, repo);
  const exact = await Promise.all(found.patterns.map((pattern) => matcher.rangesIn(pattern, contents, MOST_MARKS)));
  const markWords = wordMarker(
    new Set(found.question.lookup.terms.flatMap(({ term, value }) => (value > 0 ? [term] : []))),
  );
  passages.forEach((passage, position) => {
    const { content, start_line, match_lines } = passage;
    const ranges = match_lines ? exact.flatMap((each) => each[position]) : markWords(content).slice(0, 2 * MOST_MARKS);
    passage.marks = marksOf(content, start_line, ranges).filter(({ line }) => match_lines?.includes(line) ?? true);
  });
}

/** Neighbours mostly have the same key, so each run of them costs one look-up. */
function tally<Item>(items: readonly Item[], keyOf: (item: Item) => string, countOf: (item: Item) => number = () => 1) {
  const counts = new Map<string, number>();
  for (let at = 0; at < items.length;) {
    const key = keyOf(items[at]);
    let count = counts.get(key) ?? 0;
    while (at < items.length && keyOf(items[at]) === key) count += countOf(items[at++]);
    counts.set(key, count);
  }
  return counts;
}

function facetsFrom(counts: ReadonlyMap<string, number>): Facet[] {
  const facets = [...counts].map(([value, count]) => ({ value, count }));
  return facets
    .sort((left, right) => right.count - left.count || (left.value < right.value ? -1 : 1))
    .slice(0, MOST_FACETS);
}

export function facetsOf({ head, tail, corpus }: Found): SearchAnswer['facets'] {
  const files = head.map(({ evidence }) => evidence.file);
  corpus.indexes.forEach((index, position) => {
    for (const file of index.files) if (tail[corpus.starts[position] + file.id] > 0) files.push(file);
  });
  const folders = [...tally(files, (file) => file.folder)];
  // Folders are counted at the first level where the matches part ways.
  let shared = folders[0]?.[0] ?? '';
  for (const [folder] of folders) {
    while (!folder.startsWith(shared)) shared = shared.slice(0, shared.lastIndexOf('/', shared.length - 2) + 1);
  }
  const below = folders.filter(([folder]) => folder !== shared);
  const branchOf = ([folder]: [string, number]) => folder.slice(0, folder.indexOf('/', shared.length));
  return {
    languages: facetsFrom(tally(files, (file) => file.language)),
    folders: facetsFrom(tally(below, branchOf, ([, count]) => count)),
  };
}
