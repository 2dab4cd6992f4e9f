import pLimit from 'p-limit';
import { DowseError } from '../../core/model/errors';
import type { PageLoader } from '../../engine/library/pages';
import type { ScannerThread } from '../../engine/ports/workers';
import type { Scanner } from '../../engine/search/scanner';
import { proxy, type Connection } from './rpc';

export type ScannerApi = Scanner & { start(loadPages: PageLoader): void };

/** Its copy of the text is let go when no pattern has been searched for this long. */
const IDLE_MILLISECONDS = 300_000;

/** Nothing but the end of its thread can stop a regex. */
export function scannerThread(connect: () => Connection<ScannerApi>, loadPages: PageLoader): ScannerThread {
  const oneAtATime = pLimit(1);
  let worker: Connection<ScannerApi> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stopAfter(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const message =
        'That pattern takes too long. Avoid a repeat inside a repeat, such as (a+)+, or add text that every match must hold.';
      worker?.close(new DowseError('slow_query', message));
      worker = undefined;
    }, milliseconds);
    timer.unref?.();
  }

  return {
    run: (task, milliseconds = IDLE_MILLISECONDS) =>
      oneAtATime(async () => {
        try {
          if (!worker) await (worker = connect()).run((scanner) => scanner.start(proxy(loadPages)));
          stopAfter(milliseconds);
          return await worker.run((scanner) => task(scanner as Scanner));
        } catch (error) {
          worker?.close();
          worker = undefined;
          throw error;
        } finally {
          stopAfter(IDLE_MILLISECONDS);
        }
      }),
  };
}
