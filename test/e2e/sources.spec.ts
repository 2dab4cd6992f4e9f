import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { PUBLIC_PROXY } from '../../src/core/source/hosts';
import { callIn, expect, openApp, test } from '../support/app';
import { drop } from '../support/drop';
import { gitHubLimit, mockedGitHubUrl, startGitHubMock } from '../support/github-mock';
import { startGitLabMock } from '../support/gitlab-mock';
import { startProxyMock } from '../support/proxy-mock';
import { makeRepo, temporaryFolder, writeFiles } from '../support/repos';

const FILES = { '.gitignore': '.env\n', 'src/refund.txt': 'issue a refund', 'docs/guide.txt': 'read the guide' };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function paste(page: Page, url: string) {
  await page.getByRole('textbox', { name: 'Repository URL' }).fill(url);
  await button(page, 'Open').click();
}

async function expectOpened(page: Page, files: number, facts = {}) {
  await expect(button(page, files === 1 ? '1 file' : `${files} files`)).toBeVisible();
  expect((await callIn(page)('list_repos', {})).repos).toContainEqual(expect.objectContaining({ files, ...facts }));
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

test('each failure has its own message, and a token gets past a sign-in', async ({ page, call, git }) => {
  const url = git.add('team/shop', makeRepo(FILES).path);
  for (const [address, fault, message] of [
    ['shop', undefined, 'not the address of a repository'],
    [`${git.origin}/team/shop/tree/nope`, undefined, 'has no branch, tag or commit “nope”'],
    [git.add('team/empty', makeRepo().path), undefined, 'is empty'],
    [url, 404, 'has no repository team/shop'],
    [url, 'html', 'answered with a web page'],
    [url, 'no-cors', 'sends no CORS headers'],
    [url, 'drop', 'broke off'],
  ] as const) {
    git.fault = fault;
    await paste(page, address);
    await expect(page.getByRole('alert')).toContainText(message);
  }

  git.fault = 'stall';
  await button(page, 'Try again').click();
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('Downloading');
  await button(page, 'Cancel').click();
  expect(await call('list_repos', {})).toEqual({ repos: [] });

  Object.assign(git, { fault: undefined, token: 's3cret' });
  await paste(page, url.replace('//', '//me:expired@'));
  await expect(page.getByRole('alert')).toContainText('refused the token');
  await button(page, 'Change the token').click();
  await page.getByLabel('Token', { exact: true }).fill('s3cret');
  await button(page, 'Use the token').click();
  await expectOpened(page, 3);
  expect(page.url()).not.toMatch(/s3cret|expired/);

  await page.reload();
  await button(page, 'Update').click();
  await expect(page.getByRole('dialog')).toContainText('asks for a sign-in');
});

test('a branch, a sub-folder and patterns are chosen, and the copy is updated', async ({ page, site, git }) => {
  const repo = makeRepo(FILES);
  repo.git('tag', 'v1');
  repo.git('switch', '--create', 'release/2.x');
  repo.commit({ 'src/new.txt': 'new', 'src/new.log': 'noise' });
  repo.git('switch', 'main');
  await openApp(page, site.url);
  await page.getByRole('textbox', { name: 'Repository URL' }).fill(git.add('team/shop', repo.path));
  await button(page, 'Options').click();
  await page.getByLabel('Sub-folder').fill('src');
  await page.getByLabel('Exclude').fill('*.log');
  await page.getByRole('combobox', { name: 'Branch, tag or commit' }).click();
  await expect(page.getByRole('option')).toHaveText([/main/, /release\/2.x/, /v1/]);
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expectOpened(page, 2);

  repo.git('switch', 'release/2.x');
  repo.commit({ 'src/newer.txt': 'newer' });
  await button(page, 'Update').click();
  await expect(page.getByText('1 file updated')).toBeVisible();

  await button(page, 'Branches').click();
  await page.getByRole('option', { name: 'v1' }).waitFor();
  await page.keyboard.type('v');
  await page.getByRole('option', { name: 'v1' }).click();
  await button(page, 'Download and open').click();
  await expectOpened(page, 1, { commit: repo.git('rev-parse', 'v1') });
});

test("a private GitLab opens by its API, and by the user's proxy once it may see the token", async ({
  page,
  call,
  git,
}) => {
  const { path } = makeRepo(FILES);
  const gitlab = await startGitLabMock(path, { pageSize: 2 });
  const proxy = await startProxyMock(git.origin);
  git.add('group/team/shop', path);
  gitlab.token = git.token = 's3cret';

  await button(page, 'Options').click();
  await button(page, 'Tokens and proxy').click();
  await page.getByLabel('Host').fill(gitlab.origin);
  await page.getByLabel('Token', { exact: true }).fill('s3cret');
  await page.getByLabel('Keep it in this browser').check();
  await button(page, 'Use the token').click();
  await page.getByLabel('Proxy address').fill(proxy.origin);
  await button(page, 'Use the proxy').click();
  await expect(page.getByRole('dialog')).toContainText('sees no token');
  await expectAccessible(page);

  await page.reload();
  await paste(page, gitlab.url);
  await expectOpened(page, 3, { route: 'api' });
  expect(proxy.requests).toEqual([]);

  await button(page, 'Branches').click();
  await expect(page.getByRole('dialog')).toContainText('has no history');
  await button(page, 'Use my own proxy').click();
  await page.getByLabel('It may see my tokens').check();
  await button(page, 'Use the proxy').click();
  await expect.poll(async () => (await call('list_repos', {})).repos[0].route).toBe('git');
  await Promise.all([gitlab.close(), proxy.close()]);
});

test('a rate limit says how long it lasts, and a token ends it', async ({ page, site }) => {
  const github = await startGitHubMock(makeRepo(FILES).path, { treeEntries: 2 });
  github.intercept = (request) => !request.token && request.url.href.includes('/blobs/') && gitHubLimit(request, 1500);
  await openApp(page, site.url);
  await paste(page, github.url);
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText(/goes on in 2[56] minutes/);
  await button(page, 'Add a token').click();
  await page.getByLabel('Token', { exact: true }).fill('s3cret');
  await button(page, 'Use the token').click();
  await expectOpened(page, 3, { route: 'api' });
  await github.close();
});

test('github.com opens with no third party, and the public proxy only on a click', async ({ page, site, git }) => {
  const { path } = makeRepo(FILES);
  const github = await startGitHubMock(path);
  git.add('team/shop', path);
  const hosts = new Set();
  await page.context().route(/^https:/, async (route) => {
    const asked = route.request().url();
    const url = mockedGitHubUrl(asked, github.origin).replace(`${PUBLIC_PROXY}/github.com`, git.origin);
    hosts.add(new URL(asked).host);
    await (url === asked ? route.abort() : route.fulfill({ response: await route.fetch({ url }) }));
  });
  const call = await openApp(page, site.url);
  const { repo } = await call('open_repo', { url: 'team/shop', until: 'searchable' });
  expect([...hosts]).toEqual(['api.github.com', 'raw.githubusercontent.com']);
  await call('remove_repo', { repo });

  github.intercept = (request) => gitHubLimit(request, 1500);
  await paste(page, 'git clone git@github.com:team/shop.git');
  const zip = page.getByRole('link', { name: 'Download the ZIP' });
  await expect(zip).toHaveAttribute('href', 'https://github.com/team/shop/archive/HEAD.zip');
  await expect(page.getByRole('region', { name: 'Other ways in' })).toContainText('a third party, will see');
  await button(page, 'Use the public proxy').click();
  await expectOpened(page, 3, { route: 'git' });
  await github.close();
});

test('a tree past the limit is refused, and one click opens a sub-folder', async ({ page, site }) => {
  const repo = makeRepo(FILES);
  const github = await startGitHubMock(repo.path);
  const file = { mode: '100644', type: 'blob', sha: repo.git('rev-parse', 'HEAD:src/refund.txt'), size: 1e6 };
  const paths = [...Array.from({ length: 500 }, (_, at) => `data/${at}.txt`), 'src/refund.txt'];
  const tree = paths.map((path) => ({ ...file, path }));
  github.intercept = ({ url }) => url.href.includes('/trees/') && { body: { tree } };
  await openApp(page, site.url);
  await paste(page, github.url);
  await expect(page.getByRole('alert')).toContainText('more than 500 MB of text');
  await button(page, 'src').click();
  await expectOpened(page, 1);
  await github.close();
});

test('a dropped folder is watched, and two of one name stay apart', async ({ page, site, call }) => {
  const { path } = makeRepo({ ...FILES, link: { symlink: 'src' }, dangling: { symlink: 'gone' } }, 'app');
  writeFiles(path, { '.env': 'SECRET=1' });
  await drop(page, path);
  await expectOpened(page, 3);
  await expect(page.getByText('Watching for changes')).toBeVisible();
  writeFiles(path, { 'src/later.txt': 'written later' });
  await expectOpened(page, 4);
  expect((await call('search', { query: '"written later"' })).results).toHaveLength(1);

  await page.goto(`${site.url}#`);
  await drop(page, makeRepo({ 'other.txt': 'other' }, 'app').path);
  await expectOpened(page, 1);
  expect((await call('list_repos', {})).repos.map(({ name }) => name)).toEqual(['app', 'app']);
});

test('without directory handles, a folder is dropped, and picked again for a rescan', async ({ page, site }) => {
  await page.addInitScript(() => {
    delete window.showDirectoryPicker;
    delete DataTransferItem.prototype.getAsFileSystemHandle;
  });
  const { path } = makeRepo(FILES, 'app');
  writeFiles(path, { '.env': 'SECRET=1' });
  await openApp(page, site.url);
  await drop(page, path);
  await expectOpened(page, 3);

  writeFiles(path, { 'src/later.txt': 'written later' });
  await button(page, 'Rescan').click();
  await expect(page.getByRole('dialog')).toContainText('Pick it again');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a folder').click()]);
  await chooser.setFiles(path);
  await expectOpened(page, 4);
});

test('a ZIP is picked, a tar.gz is dropped, and any other file is refused', async ({ page, site }) => {
  const repo = makeRepo(FILES);
  const folder = temporaryFolder();
  repo.git('archive', '--prefix=shop-main/', '--output', join(folder, 'shop.zip'), 'HEAD');
  repo.git('archive', '--output', join(folder, 'part.tar.gz'), 'HEAD', 'src', 'docs');
  await openApp(page, site.url);
  await drop(page, join(repo.path, 'src/refund.txt'));
  await expect(page.getByRole('alert')).toContainText('is not a ZIP, tar.gz or tar archive');
  await drop(page, join(folder, 'part.tar.gz'));
  await expectOpened(page, 2, { name: 'part' });

  await page.goto(`${site.url}#`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Add a ZIP').click()]);
  await chooser.setFiles(join(folder, 'shop.zip'));
  await expectOpened(page, 3, { name: 'shop', commit: repo.git('rev-parse', 'HEAD') });
});
