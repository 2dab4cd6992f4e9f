/** The page's end of the engine, which runs in a worker. */
import { DowseError } from '../core/model/errors';
import type { Dowse } from '../engine/api';
import { Events, type Listener } from '../engine/events';
import { connectTo, proxy } from './workers/rpc';

export interface EngineApi {
  call(name: string, input: unknown): Promise<unknown>;
  subscribe(listener: Listener): void;
}

export function connect(worker: Worker): Dowse {
  const engine = connectTo<EngineApi>(worker);
  const events = new Events();
  if (!isSecureContext) {
    const message =
      'Browsers give pages on plain HTTP no locks and no hashing. Open Dowse over HTTPS, or on localhost.';
    engine.close(new DowseError('insecure_page', message));
  }
  // Calls meet the same failure, and report it.
  engine.run((api) => api.subscribe(proxy((event) => events.emit(event)))).catch(() => {});
  return {
    call: (name, input) =>
      engine
        .run((api) => api.call(name, input))
        .catch((error) => {
          if (error?.name !== 'DataCloneError') throw error;
          throw new DowseError('bad_argument', `The arguments of ${name} must be plain data: ${error.message}`);
        }) as Promise<never>,
    subscribe: (listener) => events.subscribe(listener),
  };
}
