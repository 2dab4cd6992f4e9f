/** What an indexing worker serves, in a browser or in Node. */
import type { WordTable } from '../../core/vectors/table';
import { createIndexer, type Indexer } from '../../engine/indexing/indexer';
import { createParser } from '../parser';
import { handOver } from './rpc';
import type { GiveWay } from './give-way';

export function serveIndexer(loadTable: () => Promise<WordTable>, giveWay?: GiveWay): Indexer {
  const tasks = Object.entries(createIndexer(createParser({ giveWay }), loadTable)) as [
    string,
    (...input: unknown[]) => Promise<object>,
  ][];
  const served = tasks.map(([name, task]) => [
    name,
    async (...input: unknown[]) => {
      await giveWay?.();
      return handOver(await task(...input));
    },
  ]);
  return Object.fromEntries(served);
}
