import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { openSource } from '../../../../src/adapters/sources';
import { listRefs } from '../../../../src/adapters/sources/route';
import { LIMITS } from '../../../../src/core/model/limits';
import { originOf } from '../../../../src/core/source/url';
import { gitHubLimit, mockedGitHubUrl, startGitHubMock } from '../../../support/github-mock';
import { gitLabLimit, startGitLabMock } from '../../../support/gitlab-mock';
import { makeRepo } from '../../../support/repos';
import { browserFetch, readAll, testSources } from '../../../support/sources';

const LATIN = Buffer.from('größe', 'latin1');
const TEXTS = { 'a #1?.ts': 'odd name', 'lib/deep/long.txt': 'x'.repeat(600_000), 'src/größe.ts': 'one' };
const repo = makeRepo({ ...TEXTS, 'latin.txt': LATIN, 'logo.png': 'x', link: { symlink: 'src' } });
repo.git('tag', 'v1');
repo.git('switch', '--create', 'release/2.x');
repo.commit({ 'src/b.ts': 'release', 'huge.txt': 'x'.repeat(LIMITS.fileBytes + 1) });
repo.git('switch', 'main');

const github = await startGitHubMock(repo.path, { treeEntries: 3 });
const gitlab = await startGitLabMock(repo.path, { pageSize: 2 });
const nested = await startGitLabMock(repo.path, { base: '/gitlab' });
const GITHUB_COM = 'https://github.com/team/shop';
const GITLAB_COM = 'https://gitlab.com/group/team/shop';
const toMock = (url) => mockedGitHubUrl(url, github.origin).replace('https://gitlab.com', gitlab.origin);
vi.stubGlobal('fetch', browserFetch(toMock));
vi.stubGlobal('origin', 'https://dowse.test');

afterAll(() => Promise.all([github, gitlab, nested].map((mock) => mock.close())));
beforeEach(async () => {
  for (const mock of [github, gitlab, nested]) {
    Object.assign(mock, { token: undefined, intercept: undefined });
    mock.requests.length = 0;
  }
  for (const url of [github.url, gitlab.url, GITHUB_COM, GITLAB_COM]) await testSources().forget(originOf(url));
});

const urlsOf = (mock, part) => mock.requests.map(({ url }) => url).filter((url) => url.includes(part));

describe.each([
  ['github.com', github, GITHUB_COM, '/tree'],
  ['GitHub Enterprise', github, github.url, '/tree'],
  ['gitlab.com', gitlab, GITLAB_COM, '/-/tree'],
  ['GitLab under a folder', nested, nested.url, '/-/tree'],
])('%s', (_, mock, url, treePage) => {
  test.each([undefined, 's3cret'])('gives the exact files, with the token %s', async (token) => {
    mock.token = token;
    const listing = await readAll(originOf(url), { token });
    expect(listing.files).toEqual({ ...TEXTS, 'latin.txt': LATIN.toString() });
    expect(listing.skipped.map(({ reason }) => reason)).toEqual(['symlink', 'binary']);
    expect(`${listing.route} ${listing.commit} ${listing.committedAt! / 1000}`).toBe(
      repo.git('log', '-1', '--format=api %H %ct'),
    );
    expect(urlsOf(mock, 's3cret')).toEqual([]);
  });

  test('settles the branch and folder of a link', async () => {
    const folder = await readAll(originOf(`${url}${treePage}/release/2.x/src`));
    expect(folder).toMatchObject({ origin: { ref: 'release/2.x', root: 'src' }, paths: ['src/b.ts', 'src/größe.ts'] });
    const { origin, files, skipped } = await readAll(originOf(`${url}${treePage}/release/2.x/src/b.ts`));
    expect(origin.root).toBeUndefined();
    expect(files['huge.txt'] ?? skipped[0].reason).toBe('too-large');
  });

  test('lists branches and tags', async () => {
    const names = { default_branch: 'main', branches: ['main', 'release/2.x'], tags: ['v1'] };
    expect(await listRefs(originOf(url), {})).toEqual(names);
  });

  test('names each failure', async () => {
    await expect(readAll(originOf(url, { ref: 'nope' }))).rejects.toMatchObject({ code: 'unknown_ref' });
    await expect(readAll(originOf(url, { root: 'nope' }))).rejects.toMatchObject({ code: 'unknown_root' });
    mock.token = 's3cret';
    await expect(readAll(originOf(url))).rejects.toMatchObject({ code: 'not_found' });
    const refusal = await readAll(originOf(url), { token: 'expired-secret' }).catch((error) => error);
    expect(refusal.code).toBe('needs_token');
    expect(JSON.stringify([refusal.message, refusal.details])).not.toContain('secret');
  });
});

test.each([startGitHubMock, startGitLabMock])('an empty repository is named as such', async (start) => {
  const mock = await start(makeRepo().path);
  await expect(readAll(originOf(mock.url))).rejects.toMatchObject({ code: 'empty_repo' });
  await mock.close();
});

test('with a token, one query brings the files, and only those that it spoils are fetched again', async () => {
  await readAll(originOf(GITHUB_COM), { token: 's3cret' });
  expect(urlsOf(github, 'graphql')).toHaveLength(1);
  expect(urlsOf(github, '/git/blobs/')).toHaveLength(2);
  expect(urlsOf(github, '/raw/')).toEqual([]);
});

test('a query that times out is split', async () => {
  github.intercept = ({ body }) => body?.query.includes('file2') && { status: 502, body: {} };
  expect((await readAll(originOf(GITHUB_COM), { token: 's3cret' })).files).toMatchObject(TEXTS);
  expect(urlsOf(github, 'graphql')).toHaveLength(3);
});

test('a file that the host has lost does not end the run', async () => {
  github.intercept = ({ url }) => url.pathname.endsWith('latin.txt') && { status: 404 };
  expect((await readAll(originOf(GITHUB_COM))).files).toEqual({ ...TEXTS, 'latin.txt': 'unreadable' });
});

describe('a rate limit', () => {
  test.each([
    ["GitHub's REST API", github, GITHUB_COM, '/git/trees', (request) => gitHubLimit(request, 1)],
    ["GitHub's GraphQL API", github, GITHUB_COM, '/graphql', (request) => gitHubLimit(request, 1)],
    ['GitLab', gitlab, GITLAB_COM, '/graphql', () => gitLabLimit(1)],
  ])('of %s is sat out, saying for how long', async (_, mock, url, path, limit) => {
    mock.intercept = (request) => urlsOf(mock, path).length === 1 && request.url.href.includes(path) && limit(request);
    const { files, progress } = await readAll(originOf(url), { token: 's3cret' });
    expect(files).toMatchObject(TEXTS);
    expect(progress.map(({ note }) => note).join()).toMatch(/goes on in [12] seconds?/);
  });

  test('can be cancelled, and the next try fetches only what is missing', async () => {
    github.intercept = (request) => request.url.pathname.endsWith('latin.txt') && gitHubLimit(request, 1800);
    const source = openSource(originOf(GITHUB_COM), {});
    const progress = [];
    const { entries } = await source.list((step) => progress.push(step));
    const reading = source.read(entries);
    await vi.waitUntil(() => progress.at(-1).done === 3 && progress.at(-1).note, { timeout: 20_000 });
    expect(progress.at(-1).note).toMatch(/goes on in 3[01] minutes/);
    source.close();
    await expect(reading).rejects.toMatchObject({ code: 'cancelled' });

    github.intercept = undefined;
    github.requests.length = 0;
    expect((await readAll(originOf(GITHUB_COM))).files).toMatchObject(TEXTS);
    expect(urlsOf(github, '/raw/')).toEqual([expect.stringContaining('latin.txt')]);
  });

  test('refuses a list of refs at once', async () => {
    github.intercept = (request) => gitHubLimit(request, 1800);
    await expect(listRefs(originOf(GITHUB_COM), {})).rejects.toThrow(/Try again in 3[01] minutes, or add a token/);
  });
});

test('a tree with too much text is refused before any file is fetched', async () => {
  const file = (_, at) => ({ path: `part${at % 2}/${at}.c`, mode: '100644', type: 'blob', sha: `${at}`, size: 1e6 });
  github.intercept = ({ url }) =>
    url.pathname.includes('/trees/') && { body: { tree: Array.from({ length: 501 }, file) } };
  const refusal = { code: 'too_large', details: { folders: ['part0', 'part1'] } };
  await expect(readAll(originOf(GITHUB_COM))).rejects.toMatchObject(refusal);
  expect(urlsOf(github, '/raw/')).toEqual([]);
});
