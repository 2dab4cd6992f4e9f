/**
 * Background work gives way to the user. A page cannot lower a worker's priority, and with every core busy a keystroke's
 * answer takes several times as long.
 */
import { ATTENTION_CHANNEL } from '../../core/model/attention';

/** Longer than the gap between two keys, so that only the first of a run meets busy cores. */
const PAUSE_MILLISECONDS = 250;
/** How long work goes on before it looks for news. */
const SLICE_MILLISECONDS = 8;

export type GiveWay = () => Promise<void>;

/** Call it in a worker, and await what it gives, one call at a time, between small pieces of work. */
export function givingWay(): GiveWay {
  let pausedUntil = 0;
  let sliceEnd = 0;
  new BroadcastChannel(ATTENTION_CHANNEL).onmessage = () => (pausedUntil = performance.now() + PAUSE_MILLISECONDS);

  // Messages arrive only between tasks, and a timer would wait for 4 ms.
  const { port1, port2 } = new MessageChannel();
  function nextTask(): Promise<unknown> {
    port2.postMessage(null);
    return new Promise((resolve) => (port1.onmessage = resolve));
  }

  return async () => {
    if (performance.now() < sliceEnd) return;
    await nextTask();
    while (performance.now() < pausedUntil) {
      await new Promise((resolve) => setTimeout(resolve, pausedUntil - performance.now()));
    }
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
  };
}
