import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { openSource } from '../../../../src/adapters/sources';
import { STALL_MILLISECONDS } from '../../../../src/adapters/sources/http';
import { originOf, tokenIn } from '../../../../src/core/source/url';
import { startGitServer } from '../../../support/git-server';
import { makeRepo } from '../../../support/repos';
import { readAll } from '../../../support/sources';

const repo = makeRepo({ 'src/a.ts': 'one', 'build/größe.js': 'two', 'logo.png': 'x', link: { symlink: 'gone' } });
const first = repo.git('rev-parse', 'HEAD');
repo.commit({ 'src/a.ts': 'tagged' });
repo.git('tag', '--annotate', 'v1', '--message', 'One');
repo.git('switch', '--create', 'release/2.x');
const release = repo.commit({ 'src/b.ts': 'release' });
repo.git('switch', 'main');
repo.commit({ 'src/a.ts': 'newest', 'huge.txt': 'x'.repeat(2_000_000) });
repo.git('update-index', '--add', '--cacheinfo', `160000,${first},vendor/lib`);
repo.git('commit', '--message', 'Add a submodule');

const server = await startGitServer({ 'team/shop': repo.path, empty: makeRepo().path });
const url = server.url('team/shop');
afterAll(() => server.close());
afterEach(() => {
  server.fault = undefined;
  server.token = undefined;
  vi.useRealTimers();
});

test('reads the default branch, and lists what it does not follow', async () => {
  const { files, skipped, commit, committedAt, entries, progress } = await readAll(originOf(url));
  expect(files).toEqual({ 'build/größe.js': 'two', 'src/a.ts': 'newest' });
  expect(skipped).toEqual([
    { path: 'huge.txt', reason: 'too-large' },
    { path: 'link', reason: 'symlink' },
    { path: 'logo.png', reason: 'binary' },
    { path: 'vendor/lib', reason: 'submodule' },
  ]);
  expect(`${commit} ${committedAt! / 1000}`).toBe(repo.git('log', '-1', '--format=%H %ct'));
  expect(entries.at(-1)!.blob).toBe(repo.git('rev-parse', 'HEAD:src/a.ts'));
  expect(progress.findLast(({ unit }) => unit === 'bytes')!.done).toBeGreaterThan(0);
});

test.each([
  ['v1', 'tagged', repo.git('rev-parse', 'v1^{commit}')],
  ['release/2.x', 'tagged', release],
  [release.slice(0, 8), 'tagged', release],
  [first, 'one', first],
])('reads %s', async (ref, text, commit) => {
  expect(await readAll(originOf(url, { ref }))).toMatchObject({ commit, files: { 'src/a.ts': text } });
});

test('settles where the branch ends in the URL of a folder or a file', async () => {
  const folder = await readAll(originOf(`${server.origin}/team/shop/tree/release/2.x/src`));
  expect(folder).toMatchObject({ origin: { ref: 'release/2.x', root: 'src' }, paths: ['src/a.ts', 'src/b.ts'] });
  const file = await readAll(originOf(`${server.origin}/team/shop/blob/release/2.x/src/b.ts#L1`));
  expect(file.origin).toEqual({ ...folder.origin, root: undefined });
});

test('applies include and exclude patterns', async () => {
  const { paths } = await readAll(originOf(url, { include: ['*.{js,ts}'], exclude: ['build/'] }));
  expect(paths).toEqual(['src/a.ts']);
});

test('reads a private repository with the token from its URL', async () => {
  server.token = 's3cret';
  const pasted = url.replace('//', '//me:s3cret@');
  expect((await readAll(originOf(pasted), { token: tokenIn(pasted) })).paths).toContain('src/a.ts');
  await expect(readAll(originOf(url), { token: 'wrong' })).rejects.toThrow('refused the token');
});

describe('failures', () => {
  test.each([
    ['unknown_ref', url, { ref: 'nope' }],
    ['unknown_ref', url, { ref: 'a'.repeat(40) }],
    ['unknown_root', url, { root: 'nope' }],
    ['unknown_root', url, { root: 'src/a.ts' }],
    ['empty_repo', server.url('empty'), {}],
    ['empty_repo', server.url('empty'), { ref: 'main' }],
    ['not_found', server.url('nope'), {}],
  ])('%s for %s %j', async (code, address, options) => {
    await expect(readAll(originOf(address, options))).rejects.toMatchObject({ code });
  });

  test.each([
    [401, 'needs_token'],
    [500, 'download_failed'],
    ['html', 'not_git'],
    ['drop', 'download_failed'],
    ['truncate', 'download_failed'],
    ['corrupt', 'download_failed'],
  ] as const)('%s gives %s', async (fault, code) => {
    server.fault = fault;
    await expect(readAll(originOf(url))).rejects.toMatchObject({ code });
    await expect(readAll(originOf(url, { ref: first }))).rejects.toMatchObject({ code });
  });

  test.each(['timed_out', 'cancelled'])('a stall in the middle of a pack ends as %s', async (code) => {
    server.fault = 'stall';
    server.requests.length = 0;
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const source = openSource(originOf(url), {});
    const stop = code === 'cancelled' ? source.close : () => vi.advanceTimersByTime(STALL_MILLISECONDS);
    const listing = source.list(() => {});
    await vi.waitUntil(() => server.requests.some(({ method }) => method === 'POST'));
    await sleep(100);
    stop();
    await expect(listing).rejects.toMatchObject({ code });
  });
});
