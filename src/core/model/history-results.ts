/** The shapes that the history's tools return. */
import type { Coverage, SymbolInfo } from './results';

export interface HistoryStatus {
  /** `stopped` is a history that has not caught up with the index, and `unavailable` one that cannot be read. */
  state: 'ready' | 'reading' | 'stopped' | 'off' | 'unavailable';
  /** What is lacking, and the remedy. */
  message?: string;
  /** The error code behind `unavailable`. */
  code?: string;
  /** Merges apart. */
  commits_analyzed: number;
  /** Those of them that changed too many files to count. */
  sweeping_commits: number;
  /** The time of the oldest, in milliseconds since the epoch. */
  since: number | null;
  /** Whether it reaches back to the first commit. */
  is_whole: boolean;
  downloaded_bytes: number;
}

export interface CommitInfo {
  id: string;
  time: number;
  subject: string;
}

export interface Cochange {
  /** How many commits changed both. */
  count: number;
  /** The share of the subject's commits that changed this too. */
  confidence: number;
  /** From 0 to 1. It orders the list, and is low for what changes with everything. */
  score: number;
  /** With `max_commits`: the newest of those that changed both. */
  commits?: CommitInfo[];
}

export interface Cochanges {
  files: (Cochange & { path: string })[];
  symbols: (Cochange & SymbolInfo)[];
  /** How many commits changed the subject. */
  changes: number;
}

export interface CochangeAnswer extends Cochanges {
  commits_analyzed: number;
  coverage: Coverage;
}
