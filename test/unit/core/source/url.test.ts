import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DowseError } from '../../../../src/core/model/errors';
import { findRef, settle } from '../../../../src/core/source/refs';
import { originOf, tokenIn } from '../../../../src/core/source/url';

const SEEDED = { seed: 1, numRuns: 500 };
const SHOP = 'https://github.com/team/shop.git';
const word = fc.stringMatching(/^[a-z][a-z0-9_-]{0,8}[a-z0-9]$/);
const segment = fc.oneof(word, fc.constantFrom('2.x', 'größe', 'tree', 'c++', 'a#b', '100%', 'x.git'));
const path = fc.array(segment, { minLength: 1, maxLength: 3 }).map((segments) => segments.join('/'));

test.each([
  ['team/shop', { location: SHOP, name: 'team/shop' }],
  ['https://www.github.com/Team/Shop/issues/12?x=1#top', { location: SHOP }],
  ['git clone --depth 1 -b v2 git@github.com:team/shop.git my-shop && cd my-shop', { location: SHOP, ref: 'v2' }],
  ['$ gh repo clone team/shop', { location: SHOP }],
  ['[shop](https://github.com/team/shop).', { location: SHOP }],
  ['git+https://github.com/team/shop.git#v1.2', { location: SHOP, ref: 'v1.2' }],
  ['https://github.com/team/shop/pull/7/files', { location: SHOP, ref: 'refs/pull/7/head' }],
  ['https://github.com/team/shop/archive/refs/tags/v1.zip', { location: SHOP, ref: 'v1' }],
  [
    'https://gitlab.com/a/b/c/-/tree/main/src?ref_type=heads',
    { location: 'https://gitlab.com/a/b/c.git', ref: 'main/src' },
  ],
  ['ssh://git@git.example:2222/team/shop.git', { location: 'https://git.example/team/shop.git' }],
  ['https://git.example/team/shop/src/branch/dev', { location: 'https://git.example/team/shop', ref: 'dev' }],
  ['https://me@dev.azure.com/org/app/_git/shop?version=GBdev&path=/src', { ref: 'dev', root: 'src' }],
])('reads %s', (text, origin) => {
  expect(originOf(text)).toMatchObject(origin);
});

test.each([
  '',
  'shop',
  'https://github.com/team',
  'ftp://host/a/b',
  '/home/me/shop',
  'C:\\shop',
  'javascript:alert(1)',
])('refuses “%s”', (text) => {
  expect(() => originOf(text)).toThrow(expect.objectContaining({ code: 'bad_url' }));
});

test('every spelling of an address gives one origin, which reads back as itself', () => {
  const hosts = fc.constantFrom('github.com', 'gitlab.com', 'bitbucket.org');
  const property = fc.property(hosts, word, word, (host, owner, name) => {
    const origin = originOf(`https://${host}/${owner}/${name}`);
    const spellings = [
      origin.location,
      ` \u200bhttp://${host}/${owner}/${name}/\r\n`,
      `${host}/${owner}/${name}.git`,
      `git@${host}:${owner}/${name}.git`,
      `git clone "https://me:secret@${host}/${owner}/${name}.git" .`,
    ];
    for (const spelling of spellings) expect(originOf(spelling)).toEqual(origin);
  });
  fc.assert(property, SEEDED);
});

test('any text gives a web address or a refusal, and neither repeats a password', () => {
  const pieces = [
    'https://',
    'git@',
    'git clone ',
    'github.com',
    'git.example',
    '/',
    '/tree/',
    '.git',
    ':',
    '@',
    '#',
    '%',
  ];
  const noise = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 })));
  const property = fc.property(noise, fc.constantFrom('', 'https://me:hunter2@'), (parts, start) => {
    let outcome;
    try {
      outcome = originOf(start + parts.join(''));
      expect(new URL(outcome.location).protocol).toMatch(/^https?:$/);
    } catch (error) {
      if (!(error instanceof DowseError)) throw error;
      outcome = error.message;
    }
    expect(JSON.stringify(outcome)).not.toContain('hunter2');
  });
  fc.assert(property, { ...SEEDED, numRuns: 5000 });
});

test('a password or a lone token is taken out of a URL, and a user name is not one', () => {
  expect(tokenIn('https://me:p%40ss@git.example/a.git')).toBe('me:p@ss');
  expect(tokenIn(`https://${'t'.repeat(40)}@github.com/team/shop`)).toBe('t'.repeat(40));
  expect(tokenIn('https://me@git.example/a.git')).toBeUndefined();
});

test("a folder's URL gives its branch and folder, wherever the branch has slashes", () => {
  const pages = fc.constantFrom('https://github.com/team/shop/tree', 'https://git.example/a/b/c/-/tree');
  const property = fc.property(pages, path, path, (page, ref, root) => {
    const origin = originOf(`${page}/${`${ref}/${root}`.split('/').map(encodeURIComponent).join('/')}`);
    const found = findRef(origin, [
      { ref: `refs/tags/${ref}`, oid: 'tag' },
      { ref: `refs/heads/${ref}`, oid: 'branch' },
      { ref: `refs/heads/${ref}-old`, oid: 'other' },
    ]);
    expect(found.oid).toBe('branch');
    expect(settle(origin, found, false)).toMatchObject({ ref, root });
  });
  fc.assert(property, SEEDED);
});
