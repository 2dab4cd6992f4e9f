import { expect, test, vi } from 'vitest';
import { givingWay } from '../../../src/adapters/workers/give-way';
import { askForAttention } from '../../../src/ui/state/attention';

test('work waits after a page asks for attention, and then goes on', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  const giveWay = givingWay();
  let pieces = 0;
  let isOver = false;
  const working = (async () => {
    for (; !isOver; pieces++) {
      await giveWay();
      vi.advanceTimersByTime(10);
    }
  })();
  const turn = () => new Promise(setImmediate);

  while (pieces < 3) await turn();
  askForAttention();
  while (vi.getTimerCount() === 0) await turn();
  const before = pieces;
  for (let turns = 0; turns < 20; turns++) await turn();
  expect(pieces).toBe(before);

  isOver = true;
  vi.runAllTimers();
  await working;
  expect(pieces).toBe(before + 1);
  vi.useRealTimers();
});
