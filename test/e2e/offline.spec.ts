import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { callIn, expect, openApp, test } from '../support/app';
import { copyOfBuild, offlineReady } from '../support/offline';
import { makeRepo, temporaryFolder, writeFiles } from '../support/repos';
import { serveFolder } from '../support/static-server';

test.use({ serviceWorkers: 'allow' });

const SAMPLES = await Promise.all(
  readdirSync('test/unit/languages/samples').map(async (name) => {
    const [[path, text]] = Object.entries((await import(`../unit/languages/samples/${name}`)).files);
    return { path: `${name}/${path}`, text };
  }),
);

const SHOP = {
  'refund.py': 'def issue_refund(order):\n    """Sends the money back to the buyer."""\n    return order\n',
};

const cachedUrls = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url);
  });

test('after one visit, a folder in every language is indexed and searched by meaning with no network', async ({
  context,
  page,
}) => {
  const site = await serveFolder();
  await openApp(page, site.url);
  await offlineReady(page);
  expect(site.requests.filter(({ url }) => /\/(ort|deep)-/.test(url))).toEqual([]);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await page.close();
  await site.close();

  const folder = temporaryFolder('shop');
  writeFiles(folder, { ...SHOP, ...Object.fromEntries(SAMPLES.map(({ path, text }) => [path, text])) });
  const later = await context.newPage();
  const call = await openApp(later, site.url);
  await later.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect.poll(async () => (await call('list_repos')).repos[0]?.stage, { timeout: 60_000 }).toBe('indexed');

  await later.reload();
  const { results, coverage } = await call('search', { query: 'give the customer money back', mode: 'semantic' });
  expect(results[0]).toMatchObject({ path: 'refund.py', method: 'vector' });
  expect(coverage.unavailable.filter(({ part }) => part !== 'history')).toEqual([]);
  for (const { path } of SAMPLES) {
    const found = await call('search', { query: `path:${path} /./`, limit: 100 });
    expect(
      found.results.some(({ symbol }) => symbol),
      path,
    ).toBe(true);
  }
  await later.goto(`${later.url()}&file=refund.py`);
  await expect(later.locator('.cm-content')).toContainText('issue_refund');
});

test('nothing is fetched ahead of need while a repository is being indexed', async ({ page, site, git, call }) => {
  git.fault = 'stall';
  const opening = call('open_repo', { url: git.add('shop', makeRepo(SHOP).path) }).catch(({ code }) => code);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Storage' }).click();
  await expect.poll(() => git.requests.some(({ method }) => method === 'POST')).toBe(true);
  await page.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByRole('dialog')).toContainText('Getting ready');
  await page.waitForTimeout(1500);
  expect(site.requests.filter(({ url }) => url.endsWith('.wasm'))).toEqual([]);

  await git.close();
  expect(await opening).toBe('download_failed');
  await expect(page.getByRole('dialog')).toContainText('Works offline', { timeout: 90_000 });
});

test('an old tab goes on working after a deploy, and is offered a reload', async ({ context, page: old, git }) => {
  const build = copyOfBuild();
  const site = await serveFolder(build.folder);
  const call = await openApp(old, site.url);
  await offlineReady(old);

  build.deploy();
  const fresh = await context.newPage();
  await openApp(fresh, site.url);
  await expect(fresh.locator('script[type=module]')).toHaveAttribute('src', /-next\.js$/);
  await expect(old.getByText('A new version of Dowse is ready')).toBeVisible({ timeout: 60_000 });
  await expect(fresh.getByText('A new version')).toBeHidden();

  // Its workers and its viewer load only now, and are no longer on the site.
  const url = git.add('shop', makeRepo(SHOP).path);
  await call('open_repo', { url });
  await old.goto(`${site.url}#repo=${url}&file=refund.py`);
  await expect(old.locator('.cm-content')).toContainText('issue_refund');

  await fresh.close();
  await site.close();
  await old.getByRole('button', { name: 'Reload' }).click();
  await expect(old.locator('script[type=module]')).toHaveAttribute('src', /-next\.js$/);
  await expect(old.locator('.cm-content')).toContainText('issue_refund');
  await expect.poll(async () => (await cachedUrls(old)).filter((each) => /(?<!-next)\.js$/.test(each))).toEqual([]);
});

test('two sites on one origin, one inside the other, keep apart', async ({ context, page: outer, git }) => {
  const build = copyOfBuild();
  copyOfBuild(join(build.folder, 'inner')).deploy();
  const site = await serveFolder(build.folder);
  const url = git.add('shop', makeRepo(SHOP).path);
  await (
    await openApp(outer, site.url)
  )('open_repo', { url });
  await offlineReady(outer);

  const inner = await context.newPage();
  const call = await openApp(inner, `${site.url}inner/`);
  expect(await call('list_repos')).toEqual({ repos: [] });
  await call('remove_repo', { repo: (await call('open_repo', { url })).repo });
  await offlineReady(inner);
  await expect(inner.getByText('A new version')).toBeHidden();

  await site.close();
  await Promise.all([outer.reload(), inner.reload()]);
  await expect(inner.locator('script[type=module]')).toHaveAttribute('src', /-next\.js$/);
  await expect(inner.getByText('The browser has deleted')).toBeHidden();
  expect((await callIn(outer)('search', { query: 'money back', mode: 'semantic' })).results[0].path).toBe('refund.py');
});
