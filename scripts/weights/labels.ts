/** Labelled queries, and the rule that scores a ranking against them. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Labelled {
  query: string;
  category: string;
  /** Paths from the repository's top. */
  targets: string[];
  commit?: string;
}

export interface LabelledRepo {
  name: string;
  root: string;
  questions: Labelled[];
  commits: Labelled[];
}

const DEPTH = 10;

function readSet(file: string): Labelled[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return lines.map((line) => {
    const { query, category, relevant, secondary, commit } = JSON.parse(line);
    const paths = [...relevant, ...secondary].map((target) => (typeof target === 'string' ? target : target.path));
    return { query, category, commit, targets: [...new Set<string>(paths)] };
  });
}

export function readLabels(folder: string): LabelledRepo[] {
  const repos: { name: string; root: string }[] = JSON.parse(readFileSync(join(folder, 'repos.json'), 'utf8'));
  return repos.map(({ name, root }) => ({
    name,
    root,
    questions: readSet(join(folder, 'questions', `${name}.jsonl`)),
    commits: readSet(join(folder, 'commits', `${name}.jsonl`)),
  }));
}

/** NDCG@10, from whether each file of a ranking is a target. */
export function ndcg(hits: readonly boolean[], targetCount: number): number {
  const gainOf = (ranking: readonly boolean[]) =>
    ranking.slice(0, DEPTH).reduce((sum, isHit, rank) => sum + Number(isHit) / Math.log2(rank + 2), 0);
  return gainOf(hits) / gainOf(new Array(targetCount).fill(true));
}

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean over repositories of each one's mean. */
export function meanByRepo(scores: readonly { repo: string; score: number }[]): number {
  const repos = [...new Set(scores.map(({ repo }) => repo))];
  return mean(repos.map((name) => mean(scores.filter(({ repo }) => repo === name).map(({ score }) => score))));
}
