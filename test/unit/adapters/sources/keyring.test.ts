import { IDBFactory } from 'fake-indexeddb';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { PUBLIC_PROXY } from '../../../../src/core/source/hosts';
import { originOf } from '../../../../src/core/source/url';
import { startGitServer } from '../../../support/git-server';
import { startGitHubMock } from '../../../support/github-mock';
import { startProxyMock } from '../../../support/proxy-mock';
import { makeRepo } from '../../../support/repos';
import { browserFetch, testSources } from '../../../support/sources';

const repo = makeRepo({ 'a.ts': 'one' });
const server = await startGitServer({ 'team/shop': repo.path });
const proxy = await startProxyMock(server.origin);
const origin = originOf(server.url('team/shop'));
server.fault = 'no-cors';
vi.stubGlobal('fetch', browserFetch());

afterAll(() => Promise.all([server.close(), proxy.close()]));
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  server.token = undefined;
  proxy.requests.length = 0;
});

const list = (sources, from = origin) => sources.open(from).list(() => {});

test("a host without CORS is reached through the site's proxy or the user's", async () => {
  await expect(list(testSources())).rejects.toMatchObject({ code: 'unreachable', details: { cors: true } });
  expect(await list(testSources(proxy.origin))).toMatchObject({ route: 'git' });
  const sources = testSources();
  await sources.keyring.setProxy(` ${proxy.origin.replace('http://', '')}/ `, false);
  expect(await list(sources)).toMatchObject({ route: 'git' });
});

test("a token passes only through the user's own proxy, once they agree", async () => {
  server.token = 's3cret';
  const sources = testSources(proxy.origin);
  await sources.keyring.setToken(origin, 's3cret\n');
  await expect(list(sources)).rejects.toMatchObject({ code: 'unreachable' });
  await sources.keyring.setProxy(proxy.origin, false);
  await expect(list(sources)).rejects.toMatchObject({ code: 'unreachable' });
  expect(proxy.requests).toEqual([]);
  await sources.keyring.setProxy(proxy.origin, true);
  expect(await list(sources)).toMatchObject({ route: 'git' });
});

test('the public proxy serves one chosen repository, and never sees a token', async () => {
  const { keyring } = testSources();
  await keyring.setToken(origin, 's3cret');
  await keyring.usePublicProxy(origin, true);
  expect(await keyring.accessTo(origin)).toEqual({ proxy: PUBLIC_PROXY });
  expect(await keyring.accessTo(originOf(server.url('other')))).toEqual({ token: 's3cret' });
  await expect(keyring.setProxy(PUBLIC_PROXY, true)).rejects.toThrow('never see a token');
  await expect(keyring.setProxy('http://proxy.example', true)).rejects.toThrow('https://');
});

test('a token belongs to one host, and outlives the page only if it is to be kept', async () => {
  const { keyring } = testSources();
  const afterReload = async () => (await testSources().keyring.accessTo(origin)).token;
  await keyring.setToken(origin, 's3cret', false);
  expect((await keyring.accessTo(originOf(`${proxy.origin}/team/shop`))).token).toBeUndefined();
  expect(await afterReload()).toBeUndefined();
  await keyring.setToken(origin, 's3cret', true);
  expect(await afterReload()).toBe('s3cret');
  expect(JSON.stringify(await keyring.settings())).not.toContain('s3cret');
  await keyring.setToken(origin, '');
  expect(await afterReload()).toBeUndefined();
});

test("a dead proxy is named if it is the user's, and gone round if it is the site's", async () => {
  const github = await startGitHubMock(repo.path);
  const dead = await startProxyMock(server.origin);
  await dead.close();
  const sources = testSources(dead.origin);
  expect(await list(sources, originOf(github.url))).toMatchObject({ route: 'api' });
  await sources.keyring.setProxy(dead.origin, false);
  await expect(list(sources, originOf(github.url))).rejects.toThrow(/The proxy .* is down/);
  await github.close();
});
