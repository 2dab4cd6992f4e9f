import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { openSource } from '../../../../src/adapters/sources';
import { STALL_MILLISECONDS } from '../../../../src/adapters/sources/http';
import { originOf, tokenIn } from '../../../../src/core/source/url';
import { startGitServer } from '../../../support/git-server';
import { makeRepo } from '../../../support/repos';
import { readAll, testSources } from '../../../support/sources';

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
afterEach(async () => {
  await testSources().forget(originOf(url));
  server.fault = undefined;
  server.token = undefined;
  vi.useRealTimers();
});

test('reads the default branch, and lists what it does not follow', async () => {
  const { files, skipped, commit, committedAt, entries, progress } = await readAll(originOf(url));
  expect(files).toEqual({ 'build/größe.js': 'two', 'huge.txt': 'too-large', 'src/a.ts': 'newest' });
  expect(skipped).toEqual([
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

test('follows a repository that has moved, but not with a token to another host', async () => {
  server.moved.set('old/name', url);
  expect((await readAll(originOf(server.url('old/name')), { token: 's3cret' })).paths).toContain('src/a.ts');

  const other = await startGitServer({ shop: repo.path });
  server.moved.set('gone', other.url('shop'));
  await readAll(originOf(server.url('gone')), { token: 's3cret' }).catch(() => {});
  expect((await readAll(originOf(server.url('gone')))).paths).toContain('src/a.ts');
  expect(other.requests.filter(({ authorization }) => authorization)).toEqual([]);
  await other.close();
});

test('reads a repository whose HEAD names no branch', async () => {
  const { path, git } = makeRepo({ 'a.ts': 'one' });
  git('symbolic-ref', 'HEAD', 'refs/heads/never-pushed');
  expect((await readAll(originOf(server.add('headless', path)))).paths).toEqual(['a.ts']);
});

test('says that it cannot clone a repository with SHA-256 ids', async () => {
  vi.stubEnv('GIT_DEFAULT_HASH', 'sha256');
  const { path } = makeRepo({ 'a.ts': 'one' });
  vi.unstubAllEnvs();
  await expect(readAll(originOf(server.add('sha256', path)))).rejects.toThrow('uses SHA-256');
});

describe('a second fetch', () => {
  const noise = () => randomBytes(20_000).toString('hex');
  const files = { 'lib/old.txt': noise(), 'src/old.txt': noise(), 'src/a.ts': 'one' };

  async function fetchNews(address, path, options?) {
    const sentBefore = server.sentBytes();
    const source = openSource(originOf(address, options), {});
    const { entries } = await source.list(() => {});
    const [content] = await source.read(entries.filter((entry) => entry.path === path));
    return { count: entries.length, text: Buffer.from(content).toString(), bytes: server.sentBytes() - sentBefore };
  }

  test('brings only what is new: after a commit, on another branch and after a force-push', async () => {
    const { path, git, commit } = makeRepo(files);
    const address = server.add('growing', path);
    git('branch', 'side');
    commit({ 'src/a.ts': 'two' });
    expect((await fetchNews(address, 'src/a.ts')).bytes).toBeGreaterThan(40_000);

    const small = expect.toSatisfy((bytes) => bytes < 10_000);
    commit({ 'src/a.ts': 'three' });
    expect(await fetchNews(address, 'src/a.ts')).toEqual({ count: 3, text: 'three', bytes: small });
    expect(await fetchNews(address, 'src/a.ts', { ref: 'side' })).toEqual({ count: 3, text: 'one', bytes: small });
    git('reset', '--hard', 'side');
    commit({ 'src/b.ts': 'four' });
    expect(await fetchNews(address, 'src/b.ts')).toEqual({ count: 4, text: 'four', bytes: small });
  });

  test('brings an older file alone when it is asked for', async () => {
    const { path, commit } = makeRepo({ ...files, 'lib/deep/b.ts': 'copied' });
    const address = server.add('copying', path);
    await readAll(originOf(address));
    commit({ 'src/copy.ts': 'copied' });
    const { text, bytes } = await fetchNews(address, 'src/copy.ts');
    expect(text).toBe('copied');
    expect(bytes).toBeLessThan(10_000);
  });

  test('gives every file to a reader that has kept none', async () => {
    const many = Array.from({ length: 60 }, (_, at) => [`lib/${at}.ts`, `file ${at}`]);
    const files = { ...Object.fromEntries(many), 'src/a.ts': 'one' };
    const { path, commit } = makeRepo(files);
    const address = server.add('rooted', path);
    await readAll(originOf(address, { root: 'src' }));
    expect((await readAll(originOf(address))).files).toEqual(files);
    commit({ 'src/a.ts': 'two' });
    expect((await readAll(originOf(address))).files).toEqual({ ...files, 'src/a.ts': 'two' });
  });
});

test('unpacks deltas and empty files, and passes over a giant file', async () => {
  const text = randomBytes(5000).toString('hex');
  const files = { 'a.txt': text, 'b.txt': `${text}b`, 'c.txt': `c${text}b`, empty: '', 'z.txt': 'last' };
  const { path } = makeRepo({ ...files, 'giant.log': 'x'.repeat(33_000_000) });
  expect((await readAll(originOf(server.add('packed', path)))).files).toEqual({ ...files, 'giant.log': 'too-large' });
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
