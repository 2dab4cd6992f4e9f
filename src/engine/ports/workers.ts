import type { FileFacts } from '../../core/model/links';
import type { Indexer } from '../indexing/indexer';
import type { PageLoader } from '../library/pages';
import type { Scanner } from '../search/scanner';

export interface Extractor {
  /** After an error named `ParserCrash`, the thread can parse no more. */
  extract(language: string, text: string): Promise<FileFacts>;
}

export interface IndexerPool {
  readonly size: number;
  /** Starts the workers ahead of their work. */
  warm(): void;
  /** Waits for a free worker. One whose task fails or is cancelled is replaced. */
  run<Result>(task: (indexer: Indexer) => Promise<Result>, signal: AbortSignal): Promise<Result>;
}

export interface ScannerThread {
  /** A task that outlasts its time is stopped, and rejects with `slow_query`. */
  run<Result>(task: (scanner: Scanner) => Promise<Result>, milliseconds?: number): Promise<Result>;
}

/** Each thread starts with its first task. */
export type StartScanners = (loadPages: PageLoader) => ScannerThread[];
