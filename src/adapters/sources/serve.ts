import { openSource } from '.';
import type { Progress } from '../../core/model/results';
import type { Entry, Origin } from '../../core/model/source';
import type { Access, Source } from '../../engine/ports/source';
import { handOver } from '../workers/rpc';
import { listRefs } from './route';

/** One reading, as a worker serves it. Terminating the worker is how it closes. */
export function serveSource() {
  let source: Source;
  return {
    list(origin: Origin, access: Access, report: (progress: Progress) => void) {
      source = openSource(origin, access);
      return source.list(report);
    },
    read: async (entries: Entry[]) => handOver(await source.read(entries)),
    refs: listRefs,
  };
}

export type SourceApi = ReturnType<typeof serveSource>;
