import { request as forward } from 'node:http';
import { expect, openApp, test } from '../support/app';
import { listen } from '../support/loopback';
import { offlineReady } from '../support/offline';
import { makeRepo } from '../support/repos';

const TOKEN = 'token-for-the-git-host-alone';
const SHOP = {
  'README.md': '# Shop\n\n![badge](https://images.invalid/badge.svg) <img src="https://images.invalid/a.png">\n',
  'refund.py': 'def record(order):\n    pass\n\ndef issue_refund(order):\n    record(order)\n',
};

/** A proxy sees what every worker asks for too. It passes on only what is for the test's own servers. */
async function recorder(origins: string[]) {
  const proxy = await listen((request, response) => {
    if (!origins.includes(new URL(request.url!).origin)) return response.writeHead(403).end();
    const { method, headers } = request;
    const onward = forward(request.url!, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
  });
  proxy.server.on('connect', ({ url }, socket) => {
    proxy.requests.push({ method: 'CONNECT', url: `https://${url}` });
    socket.destroy();
  });
  return proxy;
}

test("a full visit asks only the app's origin and the host that the user named", async ({ browser, site, git }) => {
  const proxy = await recorder([site.origin, git.origin]);
  const context = await browser.newContext({
    serviceWorkers: 'allow',
    proxy: { server: proxy.origin, bypass: '<-loopback>' },
  });
  const page = await context.newPage();
  const refusals: string[] = [];
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && refusals.push(message.text()));
  const repo = makeRepo(SHOP);
  const url = git.add('shop', repo.path);
  git.token = TOKEN;

  const call = await openApp(page, site.url);
  await offlineReady(page);
  await call('open_repo', { url, token: TOKEN, until: 'history' });
  repo.commit({ 'more.go': 'package more\n\nfunc Later() {}\n' });
  await call('update_repo');
  for (const query of ['confidential question', '/issue_\\w+/']) await call('search', { query });
  await call('export_repo');
  for (const [file, text] of [
    ['README.md', 'badge'],
    ['refund.py', 'issue_refund'],
  ]) {
    await page.goto(`${site.url}#repo=${url}&q=confidential&file=${file}`);
    await expect(page.locator('.cm-content')).toContainText(text);
  }
  for (const name of ['Deep model', 'Agents', 'Tokens and proxy', 'Storage', 'Syntax and keys']) {
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  }
  await page.reload();
  await call('open_repo', { url: 'example', root: 'workers' });
  await context.close();
  await proxy.close();

  // Chromium itself asks this service about any form, whatever the page.
  const urls = proxy.requests.map((request) => request.url).filter((each) => !each.includes('//content-autofill.'));
  expect(new Set(urls.map((each) => new URL(each).origin))).toEqual(new Set([site.origin, git.origin]));
  // These come from a worker's worker and from the service worker.
  expect(urls).toEqual(expect.arrayContaining([`${url}/git-upload-pack`, expect.stringMatching(/swift.*\.wasm$/)]));
  expect(urls.join()).not.toMatch(/confidential|token-for/);
  expect(
    site.requests.filter(({ method, authorization }) => authorization || !['GET', 'HEAD'].includes(method)),
  ).toEqual([]);
  expect(refusals).toEqual([]);
});

test.describe('the policy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('lets neither the page nor a parser reach another host, and runs no injected script', async ({
    page,
    call,
    git,
  }) => {
    const reaches = (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      );
    expect(await page.evaluate(reaches, `${git.origin}/page`)).toBe(false);
    await page.evaluate((url) => {
      document.body.insertAdjacentHTML('beforeend', `<img src="${url}/image" onerror="window.ran = true">`);
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    }, git.origin);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const started = page.waitForEvent('worker', (worker) => worker.url().includes('/indexer-'));
    await call('open_repo', { url: git.add('shop', makeRepo(SHOP).path) });
    expect(await (await started).evaluate(reaches, `${git.origin}/worker`)).toBe(false);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(git.requests.filter(({ url }) => !url.startsWith('/shop'))).toEqual([]);
  });
});
