/** The page's end of the engine, which runs in a worker. */
import type { Remote } from 'comlink';
import { DowseError } from '../core/model/errors';
import type { Dowse } from '../engine/api';
import { Events, type Listener } from '../engine/events';
import type { Calls } from './workers/calls';
import { connectTo, proxy, type Connection } from './workers/rpc';

export interface EngineApi extends Calls {
  subscribe(listener: Listener): void;
}

/** An engine that dies is started again by the next call, and goes on from what is stored. */
export function connect(spawn: () => Worker): Dowse {
  const events = new Events();
  const working = new Set<string>();
  let calls = 0;
  let engine: Connection<EngineApi> | undefined = start();

  function start(): Connection<EngineApi> {
    const started = connectTo<EngineApi>(spawn(), ({ code, message }) => {
      engine = undefined;
      for (const repo of working) events.emit({ type: 'idle', repo, error: { code, message } });
    });
    if (!isSecureContext) {
      const message =
        'Browsers give pages on plain HTTP no locks and no hashing. Open Dowse over HTTPS, or on localhost.';
      started.close(new DowseError('insecure_page', message));
    }
    // Calls meet the same failure, and report it.
    started.run((api) => api.subscribe(proxy((event) => events.emit(event)))).catch(() => {});
    return started;
  }

  async function send(api: Remote<EngineApi>, name: string, input: unknown, signal?: AbortSignal): Promise<unknown> {
    const number = calls++;
    const giveUp = () => void api.giveUp(number);
    const answer = api.call(number, name, input);
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    return answer.finally(() => signal?.removeEventListener('abort', giveUp));
  }

  events.subscribe(({ type, repo }) => {
    if (type === 'progress') working.add(repo);
    if (type === 'idle') working.delete(repo);
  });
  return {
    call: (name, input, options) =>
      (engine ??= start())
        .run((api) => send(api, name, input, options?.signal))
        .catch((error) => {
          if (error?.name !== 'DataCloneError') throw error;
          throw new DowseError('bad_argument', `The arguments of ${name} must be plain data: ${error.message}`);
        }) as Promise<never>,
    subscribe: (listener) => events.subscribe(listener),
  };
}
