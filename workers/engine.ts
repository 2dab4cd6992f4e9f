import type { EngineApi } from '../src/adapters/connect';
import { deepModel } from '../src/adapters/deep/model';
import { createScan } from '../src/adapters/gpu/scan';
import { workerHistory } from '../src/adapters/history/worker';
import { siteUrl } from '../src/adapters/site/address';
import { staticHost } from '../src/adapters/site/host';
import { workerSources } from '../src/adapters/sources/sources';
import { databaseStore } from '../src/adapters/store/database';
import { browserTabs } from '../src/adapters/store/tabs';
import { tableLoader } from '../src/adapters/table';
import { numberedCalls } from '../src/adapters/workers/calls';
import { indexerPool } from '../src/adapters/workers/pool';
import { connectTo, expose } from '../src/adapters/workers/rpc';
import { scannerThread } from '../src/adapters/workers/scanner';
import { THREADS } from '../src/adapters/workers/threads';
import { createEngine } from '../src/engine/engine';
import { visitSite } from '../src/engine/site/visit';

const spawnSource = () => new Worker(new URL('./source.ts', import.meta.url), { type: 'module' });
const spawnIndexer = () => new Worker(new URL('./indexer.ts', import.meta.url), { type: 'module' });
const spawnHistory = () => new Worker(new URL('./history.ts', import.meta.url), { type: 'module' });
const spawnDeep = () => new Worker(new URL('./deep.ts', import.meta.url), { type: 'module' });
const spawnScanner = () => new Worker(new URL('./scanner.ts', import.meta.url), { type: 'module' });

const engine = createEngine({
  store: databaseStore(),
  tabs: browserTabs(),
  sources: workerSources(spawnSource),
  indexers: indexerPool(() => connectTo(spawnIndexer()), THREADS),
  startScanners: (loadPages) =>
    Array.from({ length: THREADS }, () => scannerThread(() => connectTo(spawnScanner()), loadPages)),
  table: tableLoader(),
  scan: createScan(),
  history: workerHistory(() => connectTo(spawnHistory())),
  deep: deepModel(spawnDeep),
});

expose({
  ...numberedCalls(visitSite(engine, staticHost(siteUrl))),
  subscribe: (listener) => void engine.events.subscribe(listener),
} satisfies EngineApi);
