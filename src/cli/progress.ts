import { describe } from '../core/model/progress';
import type { EngineEvent } from '../core/model/results';

/** Writes a line for good, over any line of progress. */
export function say(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${text}\n`);
}

/** A terminal gets one line that keeps changing, and a log gets a line for each step. */
export function progressWriter(): (event: EngineEvent) => void {
  const begun = new Set<string>();
  return (event) => {
    if (event.type !== 'progress') return;
    const { title, amount } = describe(event.progress);
    const step = `${event.name}: ${title}`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${`${step}, ${amount}`.slice(0, process.stderr.columns)}`);
    else if (!begun.has(step)) say(step);
    begun.add(step);
  };
}
