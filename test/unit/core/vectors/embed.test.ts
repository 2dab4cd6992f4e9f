import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startsOf } from '../../../../src/core/model/table';
import { wordsOf } from '../../../../src/core/text/words';
import { embedRuns, embedText, likeness as stemLikeness } from '../../../../src/core/vectors/embed';
import { TABLE_PATH } from '../../../../src/core/vectors/models';
import { readTable, writeTable } from '../../../../src/core/vectors/table';
import { comparerOf, toUnitLength } from '../../../../src/core/vectors/vectors';

const bytes = readFileSync(`public/${TABLE_PATH}`);
const table = readTable(bytes);

function embedAll(texts) {
  const runs = texts.map(wordsOf);
  const words = [...new Set<string>(runs.flat())];
  const tokens = Uint32Array.from(runs.flat(), (word: string) => words.indexOf(word));
  return embedRuns(table, { words, tokens, starts: startsOf(runs.map((run) => run.length)) });
}

const likeness = (query, text) => comparerOf(embedText(table, query))(embedAll([text]), 0);

test('the committed table is within 8 MB and survives a round trip', () => {
  expect(bytes.length).toBeLessThanOrEqual(8_000_000);
  expect(bytes.equals(writeTable(table))).toBe(true);
});

test.each([
  ['a cut file', bytes.subarray(0, -1)],
  ['an empty file', new Uint8Array()],
  ["a host's index page", Buffer.from('<!doctype html><title>Dowse</title>')],
])('%s is refused as a table', (_, damaged) => {
  expect(() => readTable(damaged)).toThrow(/word table is missing or cut short/);
});

test('a run and its text have one vector, whatever stands before it', () => {
  const texts = ['func parseHeader(header string) error', '', 'retry retry retry the failed upload', 'zzqx_unheard'];
  const vectors = embedAll(texts);
  for (const row of [0, 2, 3])
    expect(comparerOf(embedText(table, texts[row], 'passage'))(vectors, row)).toBeCloseTo(1, 2);
  expect(vectors.scales[1]).toBe(0);
});

test("a text's vector is the weighted sum of its rows", () => {
  const counts = { retri: 3, upload: 1, cach: 9, socket: 1, header: 2 };
  const sum = new Float32Array(table.width);
  for (const [stem, count] of Object.entries(counts)) {
    const row = table.stems.get(stem);
    const weight = Math.sqrt(count) * table.scales.query[row];
    sum.forEach((_, column) => (sum[column] += weight * table.rows[row * table.width + column]));
  }
  const vector = embedText(
    table,
    Object.entries(counts)
      .map(([stem, count]) => `${stem} `.repeat(count))
      .join(''),
  );
  toUnitLength(sum).forEach((value, column) => expect(vector[column]).toBeCloseTo(value, 4));
});

test('identifiers mean what their parts mean', () => {
  expect(embedText(table, 'parseHTTPHeader')).toEqual(embedText(table, 'parse http header'));
});

test('a question is nearer to code on its subject, without a shared word', () => {
  const query = 'erase a directory';
  expect(likeness(query, 'function removeFolder(path)')).toBeGreaterThan(
    likeness(query, 'function drawCircle(x)') + 0.2,
  );
});

test.each([
  ['cfg', 'config'],
  ['auth', 'authent'],
  ['delet', 'remov'],
  ['ctx', 'context'],
])('the table knows that %s is like %s', (first, second) => {
  expect(stemLikeness(table, first, second)).toBeGreaterThan(Math.max(0.25, stemLikeness(table, first, 'colour')));
});

test('an unknown word gets a vector from its pieces', () => {
  expect(table.stems.has('passwordhasherfactori')).toBe(false);
  expect(likeness('hash a password', 'passwordhasherfactory')).toBeGreaterThan(0.3);
});
