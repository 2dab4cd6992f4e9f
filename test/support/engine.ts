import { readFile } from 'node:fs/promises';
import { createParser } from '../../src/adapters/parser';
import { memoryStore, onlyTab } from '../../src/adapters/store/memory';
import { tableLoader } from '../../src/adapters/table';
import { indexerPool } from '../../src/adapters/workers/pool';
import { TABLE_PATH } from '../../src/core/vectors/models';
import { nearest } from '../../src/core/vectors/nearest';
import type { Dowse } from '../../src/engine/api';
import { call } from '../../src/engine/call';
import { createEngine } from '../../src/engine/engine';
import { createIndexer } from '../../src/engine/indexing/indexer';
import type { Ports } from '../../src/engine/ports';
import { createScanner } from '../../src/engine/search/scanner';
import { testSources } from './sources';

const table = tableLoader(() => readFile(`public/${TABLE_PATH}`));

export function poolOf(indexer) {
  return indexerPool(() => ({ run: (task) => task(indexer), close() {} }), 2);
}

/** The real engine, with the real parser and table, on one thread and a store in memory. */
export function testEngine(changed: Partial<Ports> = {}) {
  const ports: Ports = {
    store: memoryStore(),
    tabs: onlyTab(),
    sources: testSources(),
    indexers: poolOf(createIndexer(createParser(), changed.table ?? table)),
    startScanner(loadPages) {
      const scanner = createScanner(loadPages);
      return { run: (task) => task(scanner) };
    },
    table,
    scan: async (...input) => nearest(...input),
    ...changed,
  };
  const engine = createEngine(ports);
  return { engine, ports, call: ((name, input) => call(engine, name, input)) as Dowse['call'] };
}

export function pickedFiles(files: Record<string, string | Uint8Array>, name = 'shop') {
  const picked = Object.entries(files).map(([path, content]) => ({ path, file: new File([content], path) }));
  return { kind: 'files' as const, name, files: picked };
}

/** An engine that has indexed some files, by path. */
export async function engineWith(files: Record<string, string | Uint8Array>, changed: Partial<Ports> = {}) {
  const made = testEngine(changed);
  return { ...made, opened: await made.call('open_local', { picked: pickedFiles(files) }) };
}
