/** What an indexing worker serves, in a browser or in Node. */
import type { WordTable } from '../../core/vectors/table';
import { createIndexer, type Indexer } from '../../engine/indexing/indexer';
import { createParser } from '../parser';
import { handOver } from './rpc';

export function serveIndexer(loadTable: () => Promise<WordTable>): Indexer {
  const tasks = Object.entries(createIndexer(createParser(), loadTable)) as [
    string,
    (...input: unknown[]) => Promise<object>,
  ][];
  const served = tasks.map(([name, task]) => [name, async (...input: unknown[]) => handOver(await task(...input))]);
  return Object.fromEntries(served);
}
