import type { HistoryListener, HistoryReader, HistoryRequest, Reading } from '../../engine/ports/history';
import type { Access } from '../../engine/ports/source';
import { proxy, type Connection } from '../workers/rpc';

export interface HistoryApi {
  read(request: HistoryRequest, access: Access, listener: HistoryListener): Promise<Reading>;
}

/** Each reading has a worker of its own, whose end stops it at once and frees the packs. */
export function workerHistory(connect: () => Connection<HistoryApi>): HistoryReader {
  return async (request, access, listener, signal) => {
    signal.throwIfAborted();
    const worker = connect();
    signal.addEventListener('abort', () => worker.close(signal.reason));
    return worker.run((api) => api.read(request, access, proxy(listener))).finally(() => worker.close());
  };
}
