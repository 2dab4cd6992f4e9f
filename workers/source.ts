import { openSource } from '../src/adapters/sources';
import { expose, handOver } from '../src/adapters/workers/rpc';
import type { Progress } from '../src/core/model/results';
import type { Entry, Origin } from '../src/core/model/source';
import type { Access, Source } from '../src/engine/ports/source';

let source: Source;

/** Serves one reading. Terminating the worker is how it closes. */
const api = {
  list(origin: Origin, access: Access, report: (progress: Progress) => void) {
    source = openSource(origin, access);
    return source.list(report);
  },
  read: async (entries: Entry[]) => handOver(await source.read(entries)),
};

export type SourceApi = typeof api;

expose(api);
