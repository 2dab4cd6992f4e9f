import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { downloadModel } from '../../scripts/model/download';
import { expect, openApp, test } from '../support/app';
import { siteWithModel } from '../support/gpu/site';
import { makeRepo } from '../support/repos';
import { startGitServer } from '../support/git-server';
import { serveFolder } from '../support/static-server';

const FILES = {
  'src/a.py': 'def reimburse(order):\n    """Gives the buyer their money back."""\n    handle(order)\n',
  'src/b.py': 'def paint(circle):\n    """Draws a round shape on the screen."""\n    handle(circle)\n',
  'src/c.py': 'def sleep(seconds):\n    """Waits for a while."""\n    handle(seconds)\n',
};
const SEARCH = { query: 'handle a customer refund' };

let git;
test.beforeAll(async () => (git = await startGitServer({ shop: makeRepo(FILES).path })));
test.afterAll(() => git.close());

const deepShareOf = (result) => result.reasons.find(({ signal }) => signal === 'deep')?.contribution;

async function searchDeeply(call) {
  await expect.poll(async () => (await call('search', SEARCH)).coverage.complete).toBe(true);
  return (await call('search', SEARCH)).results;
}

test('no file of the build is larger than static hosts allow', () => {
  const sizes = readdirSync('dist', { recursive: true }).map((path) => statSync(join('dist', path)).size);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(25 * 2 ** 20);
});

test("the site's own model helps to rank, and after a reload nothing is fetched or embedded again", async ({
  page,
}) => {
  const site = await serveFolder(await siteWithModel(['q8']));
  const hosts = new Set();
  page.context().on('request', (request) => hosts.add(new URL(request.url()).origin));
  let call = await openApp(page, site.url);
  await call('open_repo', { url: `${git.origin}/shop.git` });
  expect(await call('deep_model')).toMatchObject({ state: 'off', offer: { on_site: true } });
  expect(await call('deep_model', { action: 'enable', wait: true })).toMatchObject({ state: 'ready', device: 'wasm' });

  const first = await call('search', SEARCH);
  expect(first.results.map(deepShareOf)).toEqual([undefined, undefined, undefined]);
  expect(first.coverage.incomplete).toMatchObject([{ part: 'deep', message: expect.stringContaining('query') }]);
  const results = await searchDeeply(call);
  expect(results[0].path).toBe('src/a.py');
  expect(deepShareOf(results[0])).toBeGreaterThan(0.2);

  site.requests.length = 0;
  await page.addInitScript(() => (window.steps = []));
  call = await openApp(page, site.url);
  await page.evaluate(
    () => void window.dowse.subscribe((event) => event.progress && window.steps.push(event.progress.step)),
  );
  expect(await searchDeeply(call)).toEqual(results);
  expect(await page.evaluate(() => window.steps)).not.toContain('deep');
  expect(site.requests.filter(({ url }) => /MiniLM|ort-.*\.wasm/.test(url))).toEqual([]);
  expect(hosts).toEqual(new Set([site.origin, git.origin]));

  expect(await call('deep_model', { action: 'disable' })).toMatchObject({ state: 'off', offer: { bytes: 0 } });
  expect(deepShareOf((await call('search', SEARCH)).results[0])).toBeUndefined();
  expect((await call('deep_model', { action: 'remove' })).offer.bytes).toBeGreaterThan(20e6);
  await site.close();
});

test('a model from a folder that cannot run leaves search working, and coverage says so', async ({ page }) => {
  const folder = await siteWithModel([]);
  const runtimes = readdirSync(join(folder, 'assets')).filter((name) => /^ort-.*\.wasm$/.test(name));
  for (const name of runtimes) rmSync(join(folder, 'assets', name));
  const site = await serveFolder(folder);
  const call = await openApp(page, site.url);
  await call('open_repo', { url: `${git.origin}/shop.git` });
  await expect(call('deep_model', { action: 'enable' })).rejects.toThrow(/This site does not have the deep model/);

  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('input'), { id: 'model', type: 'file', webkitdirectory: true }),
    );
  });
  await page.setInputFiles('#model', await downloadModel('q8'));
  const status = await page.evaluate(() => {
    const files = [...document.querySelector('#model').files];
    return window.dowse.call('deep_model', { action: 'enable', from: 'folder', files, wait: true });
  });
  expect(status).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('is missing on this site'),
    offer: { bytes: 0 },
  });
  const { results, coverage } = await call('search', SEARCH);
  expect(results).toHaveLength(3);
  expect(coverage.unavailable).toMatchObject([{ part: 'deep', message: expect.stringContaining('Search goes on') }]);
  await site.close();
});
