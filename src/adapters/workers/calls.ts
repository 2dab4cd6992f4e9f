/** A signal cannot be sent to a worker, so the page numbers its calls and gives one up by its number. */
import { DowseError } from '../../core/model/errors';

export type Calls = ReturnType<typeof numberedCalls>;

export function numberedCalls(call: (name: string, input: unknown, signal: AbortSignal) => Promise<unknown>) {
  const running = new Map<number, AbortController>();
  return {
    call(number: number, name: string, input: unknown): Promise<unknown> {
      const controller = new AbortController();
      running.set(number, controller);
      return call(name, input, controller.signal).finally(() => running.delete(number));
    },
    giveUp(number: number): void {
      running.get(number)?.abort(new DowseError('cancelled', 'The call was given up.'));
    },
  };
}
