/** Weighs each passage of a file. */
import type { IndexedFile } from '../index/repo-index';
import { ZONES } from '../index/structure';
import { firstWhere } from '../model/sorted';
import { passagesOf, spansOf, type Hits, type Spans } from '../retrieve/hits';
import { saturate } from '../retrieve/keywords';
import { similarity } from '../vectors/vectors';
import type { Question } from './question';

/** Each array has one item for each of `spans`. */
export interface PassageMatches {
  spans: Spans;
  /** BM25. */
  keywords: Float32Array;
  /** The share of the query that it holds. */
  covers: Float32Array;
  /** Absent when vectors take no part. */
  cosines?: Float32Array;
}

export const USUAL_TOKENS = 120;

/** What a word counts for in each zone. */
export const ZONE_WEIGHTS = Float64Array.from(
  Object.keys(ZONES),
  (zone) => ({ code: 1, docs: 1, strings: 1.3, name: 2, heading: 2 })[zone]!,
);

/** The row of the span that holds a line or a token. Spans that nest give the last to start before it. */
export function rowHolding({ columns, start, end }: Spans, column: 'startLine' | 'firstToken', value: number): number {
  return Math.max(firstWhere(start, end, (row) => columns[column][row] > value) - 1, start);
}

function hasZone({ shard, slot }: IndexedFile, spans: Spans, row: number, zones: readonly number[]): boolean {
  const base = shard.tokens.starts[slot];
  const held = shard.structure!.zones.subarray(
    base + spans.columns.firstToken[row],
    base + spans.columns.endToken[row],
  );
  return zones.some((zone) => held.includes(zone));
}

function cosinesOf(file: IndexedFile, spans: Spans, { meaning, scope }: Question): Float32Array | undefined {
  const { vectors } = file.shard;
  if (!meaning || !vectors) return undefined;
  const passages = passagesOf(file);
  const cosines = new Float32Array(spans.end - spans.start);
  for (let row = spans.start; row < spans.end; row++) {
    if (scope.zones && !hasZone(file, spans, row, scope.zones)) continue;
    const passage = scope.kinds ? rowHolding(passages, 'startLine', spans.columns.startLine[row]) : row;
    cosines[row - spans.start] = similarity(vectors, passage, meaning.vector);
  }
  return cosines;
}

export function matchPassages(file: IndexedFile, hits: Hits, question: Question): PassageMatches {
  const { values, shares, scope } = question;
  const spans = spansOf(file, scope);
  const { firstToken, endToken } = spans.columns;
  const keywords = new Float32Array(spans.end - spans.start);
  const covers = new Float32Array(keywords.length);
  const counts = new Float64Array(values.length);
  const held: number[] = [];
  let firstHit = 0;
  for (let row = spans.start; row < spans.end; row++) {
    while (firstHit < hits.positions.length && hits.positions[firstHit] < firstToken[row]) firstHit++;
    for (let hit = firstHit; hit < hits.positions.length && hits.positions[hit] < endToken[row]; hit++) {
      const term = hits.terms[hit];
      if (counts[term] === 0) held.push(term);
      counts[term] += ZONE_WEIGHTS[hits.zones[hit]];
    }
    const relativeLength = (endToken[row] - firstToken[row]) / USUAL_TOKENS;
    while (held.length > 0) {
      const term = held.pop()!;
      keywords[row - spans.start] += values[term] * saturate(counts[term], relativeLength);
      covers[row - spans.start] += shares[term];
      counts[term] = 0;
    }
  }
  return { spans, keywords, covers, cosines: cosinesOf(file, spans, question) };
}
