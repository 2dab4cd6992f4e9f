/** Comlink, taught to keep an error's code and to notice a worker's death. Both ends of a connection import it. */
import { expose as exposeApi, transfer, transferHandlers, wrap, type Remote, type TransferHandler } from 'comlink';
import { DowseError, type ErrorCode } from '../../core/model/errors';

export { proxy } from 'comlink';

type Thrown = { value: unknown };
type Refusal = { code: ErrorCode; message: string; details?: DowseError['details'] };

const plain = transferHandlers.get('throw') as TransferHandler<Thrown, unknown>;

transferHandlers.set('throw', {
  canHandle: plain.canHandle,
  serialize(thrown: Thrown) {
    if (!(thrown.value instanceof DowseError)) return plain.serialize(thrown);
    const { code, message, details } = thrown.value;
    return [{ refusal: { code, message, details } }, []];
  },
  deserialize(sent: { refusal?: Refusal }) {
    if (!sent.refusal) return plain.deserialize(sent);
    throw new DowseError(sent.refusal.code, sent.refusal.message, sent.refusal.details);
  },
});

function collectBuffers(value: unknown, buffers: Set<ArrayBuffer>): void {
  if (ArrayBuffer.isView(value)) buffers.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === 'object') Object.values(value).forEach((part) => collectBuffers(part, buffers));
}

/** Sends a value without copying its typed arrays, which the sender loses. */
export function handOver<T>(value: T): T {
  const buffers = new Set<ArrayBuffer>();
  collectBuffers(value, buffers);
  return transfer(value, [...buffers]);
}

/** A worker that is killed sends no event. It holds a lock for its life, so whoever gets that lock knows it is dead. */
export function expose(api: object): void {
  exposeApi(api);
  const lifeLock = `dowse-worker ${crypto.getRandomValues(new Uint32Array(4))}`;
  void navigator.locks?.request(lifeLock, () => new Promise(() => postMessage({ lifeLock })));
}

export interface Connection<Api> {
  /** Rejects when the worker is closed or fails to run, where a bare Comlink call would wait for ever. */
  run<Result>(call: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  close(reason?: unknown): void;
}

export function connectTo<Api>(worker: Worker, onDeath?: (reason: DowseError) => void): Connection<Api> {
  const api = wrap<Api>(worker);
  const waiting = new Set<(reason: unknown) => void>();
  let ended: unknown;

  function close(reason: unknown = new DowseError('cancelled', 'The work was cancelled.')): void {
    ended ??= reason;
    worker.terminate();
    waiting.forEach((reject) => reject(ended));
  }

  function die(cause: string): void {
    if (ended) return;
    const reason = new DowseError('worker_stopped', `A worker stopped: ${cause}. Try again, or reload the page.`);
    close(reason);
    onDeath?.(reason);
  }

  worker.addEventListener('error', (event) => {
    // Else it goes on to end the worker that started this one.
    event.preventDefault();
    die(event.message ?? 'its script could not be loaded');
  });
  worker.addEventListener('message', ({ data }) => {
    if (data?.lifeLock) void navigator.locks.request(data.lifeLock, () => die('the browser ended it'));
  });

  return {
    close,
    run: (call) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.add(reject);
        call(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}
