import pLimit from 'p-limit';
import { DowseError } from '../../core/model/errors';
import type { Indexer } from '../../engine/indexing/indexer';
import type { IndexerPool } from '../../engine/ports/workers';
import type { Connection } from './rpc';

/** WebAssembly never gives memory back, so workers end when there has been no work for this long. */
const IDLE_MILLISECONDS = 15_000;

export function indexerPool(connect: () => Connection<Indexer>, size: number): IndexerPool {
  const limit = pLimit(size);
  const idle: Connection<Indexer>[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rest(): void {
    clearTimeout(timer);
    timer = setTimeout(() => idle.splice(0).forEach((worker) => worker.close()), IDLE_MILLISECONDS);
    timer.unref?.();
  }

  async function attempt<Result>(task: (indexer: Indexer) => Promise<Result>, signal: AbortSignal, isFirst = false) {
    signal.throwIfAborted();
    // What killed one worker may have killed the idle ones too.
    const worker = (isFirst && idle.pop()) || connect();
    const stop = () => worker.close(signal.reason);
    signal.addEventListener('abort', stop);
    try {
      const result = await worker.run((indexer) => task(indexer as Indexer));
      idle.push(worker);
      return result;
    } catch (error) {
      worker.close();
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
      rest();
    }
  }

  /** A refusal would only come again, but another worker may succeed where one died. */
  const mayPass = (error: unknown) =>
    !(error instanceof DowseError) || ['internal', 'worker_stopped'].includes(error.code);

  return {
    size,
    warm() {
      while (idle.length + limit.activeCount < size) idle.push(connect());
      rest();
    },
    run: (task, signal) =>
      limit(() =>
        attempt(task, signal, true).catch((error) => (mayPass(error) ? attempt(task, signal) : Promise.reject(error))),
      ),
  };
}
