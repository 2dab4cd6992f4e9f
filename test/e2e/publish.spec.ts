import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { callIn, expect, openApp } from '../support/app';
import { DOWSE, run, startServing, succeed } from '../support/cli';
import { shopWithHistory } from '../support/history';
import { listen } from '../support/loopback';
import { offlineReady } from '../support/offline';
import { makeRepo, temporaryFolder, writeFiles } from '../support/repos';
import { FILES, partsOf, test } from '../support/screens';
import { SHOP } from '../support/shop';
import { serveFolder } from '../support/static-server';

async function publish(subjects: string[], out = temporaryFolder('site')) {
  await succeed([...DOWSE, 'publish', ...subjects, '--out', out]);
  return out;
}

const indexFiles = (site: string) => readdirSync(join(site, 'index')).map((name) => join(site, 'index', name));

function allIndexText(site: string): string {
  const records = indexFiles(site).map((path) => gunzipSync(readFileSync(path).subarray(1)).toString());
  return [readFileSync(join(site, 'site.json'), 'utf8'), ...records].join('\n');
}

async function whole(call) {
  const isWhole = async () => (await call('list_repos')).repos.every(({ stage }) => stage !== 'searchable');
  await expect.poll(isWhole).toBe(true);
}

const withoutRepo = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (key === 'repo' ? undefined : value)));

function withUncommittedWork() {
  const repo = makeRepo({ ...SHOP, '.gitignore': '.env\n' }, 'shop');
  writeFiles(repo.path, { '.env': 'IGNORED_SECRET', 'notes.txt': 'UNTRACKED_SECRET', 'deploy.yaml': 'EDITED_SECRET' });
  return repo;
}

test('a site answers as the browser does after a clone, and its visitor parses nothing', async ({
  browser,
  call,
  git,
}) => {
  const repo = shopWithHistory();
  repo.commit(SHOP);
  const url = git.add('team/shop', repo.path);
  await call('open_repo', { url, until: 'history' });

  for (const subject of [url, repo.path]) {
    const site = await serveFolder(await publish([subject]));
    const page = await browser.newPage({ serviceWorkers: 'block' });
    git.requests.length = 0;
    const visit = await openApp(page, site.url);
    await whole(visit);
    for (const [name, input] of [
      ['search', { query: 'how are refunds issued', include_content: true }],
      ['search', { query: '/flush\\w+/' }],
      ['context', { symbol: 'flushAll' }],
      ['cochange', { path: 'src/tax.py' }],
      ['query', { query: 'checkout' }],
      ['map', {}],
    ]) {
      expect(withoutRepo(await visit(name, input)), name).toEqual(withoutRepo(await call(name, input)));
    }
    expect(git.requests).toEqual([]);
    expect(site.requests.filter((request) => /\.wasm|indexer-/.test(request.url))).toEqual([]);
    await Promise.all([page.close(), site.close()]);
  }
});

test('only committed files are published, with no email, token or path of this machine', async () => {
  const repo = withUncommittedWork();
  repo.git('remote', 'add', 'origin', 'https://user:REMOTE_SECRET@git.example/team/shop.git');
  repo.git('commit', '--allow-empty', '--message', 'Apply the patch of someone@example.com');
  const text = allIndexText(await publish([repo.path]));
  expect(text).toContain('strategy: canary');
  expect(text).toContain('https://git.example/team/shop');
  expect(text).not.toMatch(/secret|@example\.com/i);
  expect(text).not.toContain(repo.path);
});

test('a folder that it did not write is refused, and each failure has its exit code', async () => {
  const { path } = makeRepo(FILES);
  const out = temporaryFolder('site');
  writeFiles(out, { 'index.html': 'Mine' });
  const attempt = (...args: string[]) => run([...DOWSE, ...args]);
  const failure = (status: number, words: string) => ({ status, stderr: expect.stringContaining(words) });
  expect(await attempt('publish', path, '--out', out)).toMatchObject(failure(1, 'did not write it'));
  expect(readdirSync(out)).toEqual(['index.html']);

  const unmade = join(out, 'new');
  expect(await attempt('publish', 'no/folder', '--out', unmade)).toMatchObject(failure(1, 'neither a folder'));
  expect(await attempt('publish', out, '--out', unmade)).toMatchObject(failure(1, 'as a git repository'));
  expect(await attempt('publish', path, '--ref', 'v9', '--out', unmade)).toMatchObject(failure(1, 'v9'));
  expect(existsSync(unmade)).toBe(false);
  expect(await attempt('serve', out)).toMatchObject(failure(1, 'no Dowse site'));
  expect(await attempt('publish')).toMatchObject(failure(2, '--help'));
  expect(await attempt('publish', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--out') });
});

test('serve answers only under its own name', async ({ page, ui }) => {
  const { path } = makeRepo(FILES);
  const server = await startServing(DOWSE, await publish([join(path, 'src/orders')]));
  try {
    await page.goto(server.url);
    await ui.box.fill('reserve stock');
    await expect(ui.cards.first()).toContainText('stock.ts');
    expect((await callIn(page)('list_files')).files).toHaveLength(2);
    const reply = await new Promise((resolve) => get(server.url, { headers: { host: 'other.example' } }, resolve));
    expect(reply.statusCode).toBe(403);
  } finally {
    server.close();
  }
});

test("a site works behind its host's sign-in", async ({ page, context, ui }) => {
  const files = sirv(await publish([makeRepo(FILES).path]));
  const host = await listen((request, response) =>
    request.headers.cookie === 'user=known' ? files(request, response) : response.writeHead(401).end(),
  );
  await context.addCookies([{ name: 'user', value: 'known', url: host.origin }]);
  await whole(await openApp(page, `${host.origin}/#q=chargeCard`));
  await expect(ui.cards.first()).toContainText('card.ts');
  await host.close();
});

test('a damaged file gives a message, and a retry mends it', async ({ page, ui }) => {
  const out = await publish([makeRepo(FILES).path]);
  const [largest] = indexFiles(out).sort((left, right) => statSync(right).size - statSync(left).size);
  renameSync(largest, `${largest}.kept`);
  writeFileSync(largest, '<!doctype html>');
  const site = await serveFolder(out);
  const call = await openApp(page, `${site.url}#q=ledger`);
  await expect(page.getByText('missing or damaged').first()).toBeVisible();

  renameSync(`${largest}.kept`, largest);
  await page.getByRole('alert').filter({ hasText: 'missing or damaged' }).first().getByRole('button').click();
  await whole(call);
  await expect(ui.cards.first()).toContainText('ledger.ts');
  await site.close();
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a link shows results at once, a redeploy brings only changes, and all works offline', async ({ page, ui }) => {
    const [shop, other] = [makeRepo(FILES, 'shop'), makeRepo(SHOP, 'other')];
    const out = await publish([shop.path, other.path]);
    const site = await serveFolder(out);
    const call = await openApp(page, `${site.url}#repo=shop&q=charge+the+card`);
    await expect(ui.cards.first()).toContainText('card.ts');
    await whole(call);

    const earlier = indexFiles(out);
    writeFiles(out, { CNAME: 'search.example' });
    shop.commit({ 'src/gift.ts': 'export function wrapGift() {}\n' });
    await publish([shop.path, other.path], out);
    expect(existsSync(join(out, 'CNAME'))).toBe(true);
    expect(earlier.filter((path) => !existsSync(path))).not.toEqual([]);
    site.requests.length = 0;
    await page.reload();
    await ui.box.fill('wrapGift');
    await expect(ui.cards.first()).toContainText('gift.ts');
    const fetched = site.requests.flatMap(({ url }) => (url.includes('/index/') ? [url.split('/').at(-1)] : []));
    expect(fetched.filter((name) => earlier.includes(join(out, 'index', name)))).toEqual([]);

    await offlineReady(page);
    await site.close();
    await page.reload();
    await ui.box.fill('keep an item for its buyer');
    await expect(ui.cards.first()).toContainText('stock.ts');
    const { results, coverage } = await call('search', { query: 'give money back', mode: 'semantic' });
    expect(results[0].path).toBe('src/refunds.py');
    expect(coverage.complete).toBe(true);
  });
});

test("the interface exports the same site, without a folder's uncommitted work", async ({
  browser,
  page,
  call,
  ui,
}) => {
  const repo = withUncommittedWork();
  await page.locator('input[webkitdirectory]').setInputFiles(repo.path);
  await expect.poll(async () => (await call('list_repos')).repos[0]?.stage).toBe('history');
  expect((await call('search', { query: 'UNTRACKED_SECRET' })).results[0].path).toBe('notes.txt');

  await ui.button('Menu').click();
  await ui.button('Publish a site').click();
  const [download] = await Promise.all([page.waitForEvent('download'), ui.button('Download the site').click()]);
  const out = temporaryFolder('site');
  writeFiles(out, unzipSync(readFileSync(await download.path())));
  expect(allIndexText(out)).not.toMatch(/secret/i);

  const site = await serveFolder(out);
  const visitor = await browser.newPage({ serviceWorkers: 'block' });
  await visitor.goto(`${site.url}#q=canary`);
  await expect(partsOf(visitor).cards.first()).toContainText('strategy: canary');
  await Promise.all([visitor.close(), site.close()]);
});
