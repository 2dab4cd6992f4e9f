import { expect, test } from 'vitest';
import { originOf } from '../../../../src/core/source/url';
import { hostLink } from '../../../../src/ui/link/host';
import { findStored, sourceOf } from '../../../../src/ui/link/source';

const SHOP = 'https://github.com/team/shop';
const stored = [
  { origin: originOf(SHOP), commit: 'a'.repeat(40) },
  { origin: originOf(SHOP, { ref: 'next' }), commit: 'b'.repeat(40) },
  { origin: originOf(SHOP, { root: 'src', exclude: ['*.md'] }), commit: 'a'.repeat(40) },
  { origin: { kind: 'folder', name: 'app', location: 'first' }, commit: null },
  { origin: { kind: 'folder', name: 'app', location: 'second' }, commit: null },
];

test('each stored repository is found by its own link', () => {
  expect(stored.map((repo) => findStored(sourceOf(repo), stored))).toEqual(stored);
});

test.each([
  [{ repo: 'team/shop' }, stored[0]],
  [{ repo: 'git@github.com:team/shop.git', ref: 'next' }, stored[1]],
  [{ repo: SHOP, ref: 'main', commit: 'bbbbbbb' }, stored[1]],
  [{ repo: SHOP, commit: 'ccccccc' }, undefined],
  [{ repo: SHOP, root: 'src' }, undefined],
  [{ repo: 'app', local: 'third' }, undefined],
  [{ repo: 'not an address' }, undefined],
])('the link %j finds only what it names', (link, expected) => {
  expect(findStored(link, stored)).toBe(expected);
});

test.each([
  [SHOP, '/blob/abc/a%20b/%23c.go#L3-L9'],
  ['https://gitlab.com/team/sub/shop', '/-/blob/abc/a%20b/%23c.go#L3-9'],
  ['https://codeberg.org/team/shop', '/src/commit/abc/a%20b/%23c.go#L3-L9'],
  ['https://bitbucket.org/team/shop', '/src/abc/a%20b/%23c.go#lines-3:9'],
])('lines on %s', (source, page) => {
  expect(hostLink({ source, commit: 'abc' }, 'a b/#c.go', { start: 3, end: 9 }).href).toBe(source + page);
});

test('Markdown opens as source, and a folder has no host', () => {
  const lines = { start: 2, end: 2 };
  expect(hostLink({ source: SHOP, commit: 'abc' }, 'a.md', lines).href).toBe(`${SHOP}/blob/abc/a.md?plain=1#L2`);
  expect(hostLink({ source: 'app', commit: 'abc' }, 'a.md', lines)).toBeUndefined();
});
