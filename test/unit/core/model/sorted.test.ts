import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestOf } from '../../../../src/core/model/sorted';

test('the best few equal the head of a full sort', () => {
  const property = fc.property(
    fc.array(fc.nat(9), { maxLength: 200, size: 'max' }),
    fc.integer({ min: 1, max: 20 }),
    (scores, count) => {
      const sorted = [...scores.keys()]
        .filter((at) => scores[at] > 0)
        .sort((left, right) => scores[right] - scores[left]);
      expect(bestOf(Float32Array.from(scores), count)).toEqual(sorted.slice(0, count));
    },
  );
  fc.assert(property, { seed: 1 });
});
