import type { Log } from '../../core/history/log';
import type { Progress } from '../../core/model/results';
import type { Origin } from '../../core/model/source';
import type { Access } from './source';

export interface HistoryRequest {
  origin: Origin;
  /** The indexed commit. A folder's own `HEAD` stands in for it. */
  commit: string | null;
  /** Its commits are not read again. */
  earlier?: Log;
  /** How many commits to take, merges apart. */
  wanted: number;
  /** Whether to look past the oldest commits of `earlier`. */
  deepens: boolean;
  mostBytes: number;
}

export interface HistoryListener {
  /** The reading waits for the answer, which is how it is paused. */
  report(progress: Progress): Promise<void>;
  /** The log as far as it is known without opening a file. */
  draft(log: Log): Promise<void>;
}

export interface Reading {
  log: Log;
  /** How much was downloaded. */
  bytes: number;
  /** Why the log holds less than was wanted. */
  warning?: string;
}

export type HistoryReader = (
  request: HistoryRequest,
  access: Access,
  listener: HistoryListener,
  signal: AbortSignal,
) => Promise<Reading>;
