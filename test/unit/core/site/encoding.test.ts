import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeRecord, encodeRecord } from '../../../../src/core/site/encoding';

const leaf = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 100, size: 'max' }),
  fc.integer(),
  fc.constantFrom(null, undefined, true, 0.25, Infinity, 1_700_000_000_000),
  fc.uint8Array(),
  fc.uint8ClampedArray(),
  fc.int8Array(),
  fc.int16Array(),
  fc.uint32Array(),
  fc.float32Array({ noNaN: true }),
);

const { record } = fc.letrec((tie) => ({
  record: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.array(tie('record')),
    fc.dictionary(fc.stringMatching(/^[a-z]{1,6}$/), tie('record')),
    fc.map(fc.string(), tie('record')),
  ),
}));

test('any record comes back equal', async () => {
  const property = fc.asyncProperty(record, async (value) => {
    expect(await decodeRecord(await encodeRecord(value))).toEqual(value);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('equal records give equal bytes, whatever was encoded before', async () => {
  const value = { starts: Uint32Array.of(1, 2), rows: [{ name: 'a' }, { name: 'b' }] };
  const first = await encodeRecord(value);
  await encodeRecord({ other: Uint16Array.of(1), text: 'odd' });
  expect(await encodeRecord(value)).toEqual(first);
});

test('each typed array owns its buffer', async () => {
  const value = { text: 'x'.repeat(1000), bytes: Uint8Array.of(1), signed: Int8Array.of(1), words: Uint32Array.of(1) };
  const { bytes, signed, words } = await decodeRecord(await encodeRecord(value));
  expect([bytes, signed, words].map(({ buffer }) => buffer.byteLength)).toEqual([1, 1, 4]);
});

test('damaged bytes and a newer encoding are refused', async () => {
  const bytes = await encodeRecord(['some', 'text']);
  await expect(decodeRecord(bytes.subarray(0, -3))).rejects.toMatchObject({ code: 'damaged_index' });
  await expect(decodeRecord(bytes.with(0, 2))).rejects.toMatchObject({ code: 'newer_format' });
});
