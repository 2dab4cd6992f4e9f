import type { Scan } from '../../core/vectors/nearest';
import type { WordTable } from '../../core/vectors/table';
import type { HistoryReader } from './history';
import type { DeepModel } from './deep';
import type { Sources } from './source';
import type { Store, Tabs } from './store';
import type { IndexerPool, StartScanners } from './workers';

/** All that the engine needs of the world. */
export interface Ports {
  store: Store;
  tabs: Tabs;
  sources: Sources;
  indexers: IndexerPool;
  startScanners: StartScanners;
  /** Loads once, and rejects with `model_failed`. */
  table(): Promise<WordTable>;
  scan: Scan;
  /** Without it, a stored history answers but none is read. */
  history?: HistoryReader;
  /** Absent outside a browser. */
  deep?: DeepModel;
}
