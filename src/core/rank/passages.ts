/** Weighs each passage of a file. */
import type { IndexedFile } from '../index/repo-index';
import { ZONES } from '../index/structure';
import { firstWhere, largestOf } from '../model/sorted';
import { passagesOf, spansOf, type Hits, type Spans } from '../retrieve/hits';
import { saturate } from '../retrieve/keywords';
import type { Question } from './question';

/** Each array has one item for each of `spans`. */
export interface PassageMatches {
  spans: Spans;
  /** BM25, and the best of them. */
  keywords: number[];
  best: number;
  /** The largest share of the query that one holds. */
  covers: number;
  /** Absent when vectors take no part. */
  cosines: number[] | undefined;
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

function cosinesOf(file: IndexedFile, spans: Spans, { meaning, scope }: Question): number[] | undefined {
  const { vectors } = file.shard;
  if (!meaning || !vectors) return undefined;
  const passages = passagesOf(file);
  const cosines: number[] = [];
  for (let row = spans.start; row < spans.end; row++) {
    const passage = scope.kinds ? rowHolding(passages, 'startLine', spans.columns.startLine[row]) : row;
    const isInScope = !scope.zones || hasZone(file, spans, row, scope.zones);
    cosines.push(isInScope ? meaning.cosineOf(vectors, passage) : 0);
  }
  return cosines;
}

export function matchPassages(
  file: IndexedFile,
  { positions, terms, zones }: Hits,
  question: Question,
): PassageMatches {
  const { values, shares, scope } = question;
  const spans = spansOf(file, scope);
  const { firstToken, endToken } = spans.columns;
  const keywords: number[] = [];
  const counts: number[] = new Array(values.length).fill(0);
  const held: number[] = [];
  let covers = 0;
  let firstHit = 0;
  for (let row = spans.start; row < spans.end; row++) {
    const first = firstToken[row];
    const end = endToken[row];
    while (firstHit < positions.length && positions[firstHit] < first) firstHit++;
    for (let hit = firstHit; hit < positions.length && positions[hit] < end; hit++) {
      if (counts[terms[hit]] === 0) held.push(terms[hit]);
      counts[terms[hit]] += ZONE_WEIGHTS[zones[hit]];
    }
    let score = 0;
    let share = 0;
    while (held.length > 0) {
      const term = held.pop()!;
      score += values[term] * saturate(counts[term], (end - first) / USUAL_TOKENS);
      share += shares[term];
      counts[term] = 0;
    }
    keywords.push(score);
    covers = Math.max(covers, share);
  }
  return { spans, keywords, best: largestOf(keywords), covers, cosines: cosinesOf(file, spans, question) };
}
