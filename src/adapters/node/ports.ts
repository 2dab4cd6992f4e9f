/** The engine's world outside a browser. Nothing is stored, and a folder stands for its committed files. */
import { tokenIn } from '../../core/source/url';
import { nearest } from '../../core/vectors/nearest';
import type { Ports } from '../../engine/ports';
import type { HistoryReader } from '../../engine/ports/history';
import type { Access, Keyring, Sources } from '../../engine/ports/source';
import { createScanner } from '../../engine/search/scanner';
import { readLog } from '../history/read';
import { historyReader } from '../history/reader';
import { createParser } from '../parser';
import { openSource } from '../sources';
import { memoryStore, onlyTab } from '../store/memory';
import { committedSource } from './committed';
import { DiskObjects } from './objects';

export const readAnyHistory: HistoryReader = async (request, access, listener, signal) => {
  if (request.origin.kind === 'git') return historyReader()(request, access, listener, signal);
  const objects = new DiskObjects(request.origin.location, request.commit!);
  return { ...(await readLog(objects, createParser(), request, listener).finally(() => objects.close())), bytes: 0 };
};

/** Only what indexing uses. `urls` holds the address that was typed for each location, which may carry a token. */
export function nodeSources(urls: ReadonlyMap<string, string> = new Map()): Sources {
  const accessTo = (location: string): Access => (urls.has(location) ? { token: tokenIn(urls.get(location)!) } : {});
  const sources: Partial<Sources> = {
    keyring: { accessTo: async ({ location }) => accessTo(location) } as Keyring,
    open: (origin) => (origin.kind === 'git' ? openSource(origin, accessTo(origin.location)) : committedSource(origin)),
    async stored() {},
  };
  return sources as Sources;
}

export function nodePorts(): Omit<Ports, 'table' | 'indexers'> {
  return {
    store: memoryStore(),
    tabs: onlyTab(),
    sources: nodeSources(),
    startScanners(loadPages) {
      const scanner = createScanner(loadPages);
      return [{ run: (task) => task(scanner) }];
    },
    scan: async (...input) => nearest(...input),
  };
}
