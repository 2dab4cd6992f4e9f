/** The interface, as a user meets it. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { startApp, type App } from '../support/browser';
import { spread } from '../support/figures';

const QUERIES = [
  'how is a request routed to its handler',
  'parse the configuration file',
  'ReadHeader',
  'retry after a timeout error',
  '"not found" -is:test',
  'where are cookies signed',
];
/** About 80 words a minute. */
const KEY_INTERVAL = 150;

/** Runs in the page. A sample runs from a key press to the end of the first frame that shows an answer to it. */
function watchPage() {
  const measures = (window.measures = { keystrokes: [], longestTask: 0, pressed: [] });
  window.afterPaint = (then) => requestAnimationFrame(() => scheduler.postTask(then, { priority: 'user-blocking' }));
  addEventListener('keydown', ({ key, timeStamp }) => /^\S$/.test(key) && measures.pressed.push(timeStamp), true);
  new MutationObserver(([{ target }]) => {
    if (target.ariaBusy === 'true') return;
    const pressed = measures.pressed.splice(0);
    window.afterPaint(() => measures.keystrokes.push(...pressed.map((time) => performance.now() - time)));
  }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
  new PerformanceObserver((list) => {
    measures.longestTask = Math.max(measures.longestTask, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
}

async function typeQueries(page: Page, goesOn = () => true): Promise<number[]> {
  await page.evaluate(() => (window.measures.pressed = []));
  for (const query of QUERIES) {
    await page.getByRole('combobox', { name: 'Search code' }).selectText();
    for (const key of query) {
      if (goesOn()) await page.keyboard.type(key, { delay: KEY_INTERVAL });
    }
    if (goesOn()) await page.waitForTimeout(600);
  }
  return page.evaluate(() => window.measures.keystrokes.splice(0));
}

/** From a click to the end of the first frame in which `selector` matches. */
function timeClick(target: Locator, selector: string): Promise<number> {
  return target.evaluate(async (element: HTMLElement, selector) => {
    const start = performance.now();
    element.click();
    do await new Promise(window.afterPaint);
    while (!document.querySelector(selector));
    return Math.round(performance.now() - start);
  }, selector);
}

/** From the start of the flow that is open to its first step. */
async function timeTrace(page: Page, call: App['call']): Promise<number> {
  const address = new URLSearchParams(new URL(page.url()).hash.slice(1));
  const { root } = await call('process', { symbol: address.get('of')! });
  address.set('view', 'trace');
  address.set('to', root.calls[0].uid);
  const link = page.getByRole('link', { name: 'Dowse: start page' });
  await link.evaluate((element, hash) => element.setAttribute('href', hash), `#${address}`);
  return timeClick(link, '[aria-label=Trace] [aria-label=Steps]');
}

async function timeViews(page: Page, call: App['call']) {
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const files = [];
  for (const card of (await page.getByRole('article').all()).slice(1, 4)) {
    const contents = JSON.stringify(`Contents of ${await card.getAttribute('aria-label')}`);
    files.push(await timeClick(card.getByRole('link').first(), `[aria-label=${contents}]`));
  }
  const impact = await timeClick(link('Impact of this file'), '[aria-label=Impact] h3');
  const overview = await timeClick(link('Overview'), 'figure a');
  const flow = await timeClick(page.locator('main a[href*="view=flow"]').first(), '[aria-label=Steps]');
  return {
    'Open a file': `${files.join(', ')} ms`,
    'Impact, overview, flow, trace': `${impact}, ${overview}, ${flow}, ${await timeTrace(page, call)} ms`,
  };
}

export async function timeInterface(folder: string) {
  const { site, git, page, call, close } = await startApp({});
  const url = git.add(basename(folder, '.git'), folder);
  await page.setViewportSize({ width: 1440, height: 860 });
  await page.addInitScript(watchPage);
  await page.reload();

  const field = page.getByRole('textbox', { name: 'Repository URL' });
  await field.waitFor();
  const scripts = await page.evaluate(() =>
    [...document.querySelectorAll('script[src], link[rel=modulepreload]')].map((tag) => tag.src ?? tag.href),
  );
  const sizes = scripts.map((script) => gzipSync(readFileSync(script.replace(site.url, 'dist/'))).length);

  await field.fill(url);
  await field.press('Enter');
  await page.getByRole('combobox', { name: 'Search code' }).waitFor({ timeout: 0 });
  let isIndexing = true;
  const indexed = call('open_repo', { url }).then(() => (isIndexing = false));
  const whileIndexing = await typeQueries(page, () => isIndexing);
  await indexed;
  const longestTask = await page.evaluate(() => window.measures.longestTask);
  await call('open_repo', { url, until: 'history' });
  // Until then the service worker is busy with the rest of the app.
  await page.getByText('Works offline').waitFor({ timeout: 120_000 });

  const column = {
    'Scripts of the first screen': `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB gzipped`,
    'Longest task while indexing and typing': longestTask ? `${longestTask} ms` : 'under 50 ms',
    'Keystroke while indexing': whileIndexing.length > 0 ? spread(whileIndexing) : 'indexed before the first key',
    'Keystroke (median / 95th percentile)': spread(await typeQueries(page)),
    ...(await timeViews(page, call)),
  };
  await close();
  return column;
}
