/** The real engine, with the real parser and table, on one thread and a store in memory. */
import { readFile } from 'node:fs/promises';
import { nodePorts } from '../src/adapters/node/ports';
import { createParser } from '../src/adapters/parser';
import { tableLoader } from '../src/adapters/table';
import { indexerPool } from '../src/adapters/workers/pool';
import type { Connection } from '../src/adapters/workers/rpc';
import { TABLE_PATH } from '../src/core/vectors/models';
import type { Dowse } from '../src/engine/api';
import { call } from '../src/engine/call';
import { createEngine } from '../src/engine/engine';
import { createIndexer, type Indexer } from '../src/engine/indexing/indexer';
import type { Ports } from '../src/engine/ports';

const table = tableLoader(() => readFile(`public/${TABLE_PATH}`));

export function poolOf(indexer: Indexer) {
  const connection = { run: (task: (api: Indexer) => unknown) => task(indexer), close() {} };
  return indexerPool(() => connection as Connection<Indexer>, 2);
}

export function localEngine(changed: Partial<Ports> = {}) {
  const indexers = poolOf(createIndexer(createParser(), changed.table ?? table));
  const ports: Ports = { ...nodePorts(), indexers, table, ...changed };
  const engine = createEngine(ports);
  return { engine, ports, call: ((name, input) => call(engine, name, input)) as Dowse['call'] };
}
