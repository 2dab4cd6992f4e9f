/** Turns a page of a listing into results. */
import { symbolAt } from '../../core/index/symbols';
import { fileRef } from '../../core/model/refs';
import type { PassageResult, SearchResult } from '../../core/model/results';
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
  const shown = results.flatMap((result, position) => {
    const { evidence, passages: spans } = entries[position];
    const starts = lineStartsOf(texts[position]);
    return [result, ...(result.more ?? [])].map((passage, at) => {
      const content = sliceLines(texts[position], starts, passage.start_line, passage.end_line);
      return { passage, content, file: evidence.file, span: spans[at] };
    });
  });
  const contents = shown.map(({ content }) => content);
  const matcher = matcherOf(engine, repo);
  const exact = await Promise.all(found.patterns.map((pattern) => matcher.rangesIn(pattern, contents, MOST_MARKS)));
  const markWords = wordMarker(
    new Set(found.question.lookup.terms.flatMap(({ term, value }) => (value > 0 ? [term] : []))),
  );
  shown.forEach(({ passage, content, file, span }, position) => {
    const { start_line, match_lines } = passage;
    const ranges = match_lines
      ? exact.flatMap((each) => each[position])
      : markWords(content, found.question.finder.wordsIn(file, span, MOST_MARKS));
    const marks = marksOf(content, start_line, ranges).filter(({ line }) => match_lines?.includes(line) ?? true);
    Object.assign(passage, { content, marks });
  });
}
