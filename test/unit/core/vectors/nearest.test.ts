import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { nearest } from '../../../../src/core/vectors/nearest';
import { comparerOf, packVectors, toUnitLength } from '../../../../src/core/vectors/vectors';

const WIDTH = 128;
const random = xoroshiro128plus(1);
const randomVector = () => Float32Array.from({ length: WIDTH }, () => uniformFloat64(random) - 0.5);
const list = Array.from({ length: 12_000 }, randomVector);
const query = toUnitLength(randomVector());
const cosineOf = comparerOf(query);
const scoresOf = (neighbours) => neighbours.map((neighbour) => neighbour.similarity);

function fullSort(vectors, count) {
  const rows = Array.from(vectors.scales, (_, row) => ({ set: 0, row, similarity: cosineOf(vectors, row) }));
  return rows.sort((a, b) => b.similarity - a.similarity).slice(0, count);
}

test('a comparer gives the cosine, also at the extremes', () => {
  const level = toUnitLength(new Float32Array(WIDTH).fill(1));
  const rows = [...list.slice(0, 200), level, level.map((value) => -value)];
  const vectors = packVectors(rows, WIDTH);
  for (const wanted of [query, level]) {
    rows.forEach((vector, row) => {
      const cosine = toUnitLength(vector).reduce((sum, value, column) => sum + value * wanted[column], 0);
      expect(comparerOf(wanted)(vectors, row)).toBeCloseTo(cosine, 2);
    });
  }
});

test('a small input gives what a full sort gives', () => {
  const vectors = packVectors(list.slice(0, 500), WIDTH);
  expect(nearest([vectors], query, 100)).toEqual(fullSort(vectors, 100));
});

test('a large input keeps nearly all of the very best rows', () => {
  const vectors = packVectors(list, WIDTH);
  const found = new Set(nearest([vectors], query, 100).map(({ row }) => row));
  expect(fullSort(vectors, 20).filter(({ row }) => found.has(row)).length).toBeGreaterThanOrEqual(18);
});

test('the order of rows and their division into sets change nothing', () => {
  const reversed = list.toReversed();
  const sets = [reversed.slice(0, 7), [], reversed.slice(7, 9000), reversed.slice(9000)];
  const divided = sets.map((set) => packVectors(set, WIDTH));
  expect(scoresOf(nearest(divided, query, 250))).toEqual(scoresOf(nearest([packVectors(list, WIDTH)], query, 250)));
});

test('rows that tie with the last are kept', () => {
  const vectors = packVectors([query, list[0], query, query], WIDTH);
  expect(nearest([vectors], query, 2).map(({ row }) => row)).toEqual([0, 2, 3]);
});

test('a filter applies before the first pass cuts off', () => {
  const vectors = packVectors(list, WIDTH);
  const worst = fullSort(vectors, list.length).at(-1);
  const allowed = new Uint8Array(list.length);
  allowed[worst.row] = 1;
  expect(nearest([vectors], query, 10, [allowed])).toEqual([worst]);
});

test('a text or a query without known words is near nothing', () => {
  const zero = new Float32Array(WIDTH);
  const vectors = packVectors([zero, list[0]], WIDTH);
  expect(nearest([vectors], query, 5).map(({ row }) => row)).toEqual([1]);
  expect(nearest([vectors], zero, 5)).toEqual([]);
});
