import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf } from '../../../../src/core/text/parts';
import { termsOf } from '../../../../src/core/text/terms';

test.each([
  ['parseHTTPHeader', 'parse http header'],
  ['MAX_URLs_2', 'max urls 2'],
  ['größeÄndern', 'größe ändern'],
  ['计算总额', '计算 算总 总额'],
])('%s has the parts %s', (word, parts) => expect(partsOf(word).join(' ')).toBe(parts));

test('an ASCII word splits as it does beside a letter of another script', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ABsSab_01'), minLength: 1, maxLength: 9 });
  const property = fc.property(word, (word) => {
    expect([...partsOf(word), 'é']).toEqual(partsOf(`${word}_é`));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('spellings of one name share a term', () => {
  expect(new Set(['flush_all', 'flushAll', 'FLUSH_ALL', 'flushall'].map((word) => termsOf(word).at(-1))).size).toBe(1);
});
