/** The second round: orders the best files of the first, and says why. */
import type { Reason } from '../model/results';
import { largestOf } from '../model/sorted';
import type { Evidence } from './evidence';
import type { Question } from './question';
import { GROUPS, SIGNALS, type SignalName } from './signals';
import WEIGHTS from './weights.json';

export interface Ranked {
  evidence: Evidence;
  /** From 0 to 1. */
  score: number;
  reasons(): Reason[];
}

/** Evidence from outside the index. Each contribution is in the units of the weighted sum, where 1 is a clear lead. */
export interface Boost {
  signal: string;
  label: string;
  contributions: ArrayLike<number>;
}

export type Model = keyof typeof WEIGHTS;

/** One summand for each file. */
export type Column = Boost;

/** A usual tenth result has about this sum, and scores one half. */
const MIDDLE_SUM = 8;
const SUM_SPREAD = 5;
const FAINT = 0.005;

export function measure(files: readonly Evidence[], question: Question): Record<SignalName, number[]> {
  const columns = Object.entries(SIGNALS).map(([name, signal]) => [name, signal.measure(files, question)]);
  return Object.fromEntries(columns);
}

/** `vectorWeight` shifts the learned balance, which stands at one half. */
export function weigh(files: readonly Evidence[], question: Question, model: Model, vectorWeight = 0.5): Column[] {
  const weights: Partial<Record<SignalName, number>> = WEIGHTS[model][question.wording.style];
  const columns = new Map<keyof typeof GROUPS, number[]>();
  for (const [name, weight] of Object.entries(weights)) {
    const { group, measure } = SIGNALS[name as SignalName];
    const isAboutFile = group === 'kind' || group === 'shape' || group === 'graph';
    const balance = isAboutFile ? 1 : 2 * (group === 'vector' || group === 'synonym' ? vectorWeight : 1 - vectorWeight);
    const column = columns.get(group) ?? files.map(() => 0);
    const values = measure(files, question);
    for (let file = 0; file < values.length; file++) column[file] += balance * weight * values[file];
    columns.set(group, column);
  }
  return [...columns].map(([signal, contributions]) => ({ signal, label: GROUPS[signal], contributions }));
}

/** The stated formula, for each file's best passage. */
export function blend(files: readonly Evidence[], vectorWeight: number): Column[] {
  const scale = keywordScale(files);
  const best = files.map(({ passages: { keywords, cosines } }) => {
    const parts = keywords.map((value, row) => [
      (1 - vectorWeight) * value * scale,
      vectorWeight * Math.max(cosines?.[row] ?? 0, 0),
    ]);
    return parts.reduce((top, each) => (each[0] + each[1] > top[0] + top[1] ? each : top), [0, 0]);
  });
  return [
    { signal: 'passage', label: GROUPS.passage, contributions: best.map(([keyword]) => keyword) },
    { signal: 'vector', label: GROUPS.vector, contributions: best.map(([, vector]) => vector) },
  ];
}

/** What brings the best passage's BM25 to 1. */
export function keywordScale(files: readonly Evidence[]): number {
  return 1 / (largestOf(files.map(({ passages }) => passages.best)) || 1);
}

/** A learned sum has no bounds. */
export function squash(sum: number): number {
  return 1 / (1 + Math.exp((MIDDLE_SUM - sum) / SUM_SPREAD));
}

/** Best first. Equals keep their order. */
export function order(
  files: readonly Evidence[],
  columns: readonly Column[],
  toScore: (sum: number) => number,
): Ranked[] {
  const ranked = files.map((evidence, file) => ({
    evidence,
    score: toScore(columns.reduce((sum, { contributions }) => sum + contributions[file], 0)),
    reasons: () =>
      columns
        .filter(({ contributions }) => Math.abs(contributions[file]) >= FAINT)
        .map(({ signal, label, contributions }) => ({
          signal,
          label,
          contribution: Number(contributions[file].toFixed(3)),
        }))
        .sort((left, right) => right.contribution - left.contribution),
  }));
  return ranked.sort((left, right) => right.score - left.score);
}
