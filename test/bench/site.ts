/** Times `dowse publish`, and a link to its site from a cold profile: `npm run bench:site -- <git repository>...` */
import { basename } from 'node:path';
import { chromium } from '@playwright/test';
import { callIn } from '../support/app';
import { CHROMIUM } from '../support/chromium';
import { DOWSE, succeed } from '../support/cli';
import { temporaryFolder } from '../support/repos';
import { percentile, seconds } from './support/figures';
import { QUESTIONS } from './support/queries';
import { slowHost } from './support/slow-host';

const VISITS = 5;
/** A new browser is busy with itself for this long. */
const STARTING_MILLISECONDS = 2000;

function watchForResults() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[aria-label=Results] article')) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.shown = { after: performance.now(), start: performance.timeOrigin }));
  }).observe(document, { subtree: true, childList: true });
}

async function visit(host, query: string, waitsForAll: boolean) {
  const context = await chromium.launchPersistentContext(temporaryFolder('profile'), CHROMIUM);
  const [page] = context.pages();
  await page.waitForTimeout(STARTING_MILLISECONDS);
  await page.addInitScript(watchForResults);
  await page.goto(`${host.origin}/#q=${encodeURIComponent(query)}`, { waitUntil: 'commit' });
  const { after, start } = await (await page.waitForFunction(() => window.shown)).jsonValue();
  const isWhole = async () => (await callIn(page)('list_repos')).repos[0].stage !== 'searchable';
  while (waitsForAll && !(await isWhole())) await page.waitForTimeout(200);
  const all = { after: Date.now() - start, bytes: host.sentBetween(start, Infinity) };
  await context.close();
  return { after, bytes: host.sentBetween(start, start + after), all };
}

const table = {};
for (const repository of process.argv.slice(2)) {
  const out = temporaryFolder('site');
  const start = performance.now();
  await succeed([...DOWSE, 'publish', repository, '--out', out]);
  const publish = seconds(performance.now() - start);

  const host = await slowHost(out);
  // This visit also has the host compress its files.
  const { all } = await visit(host, QUESTIONS[VISITS], true);
  const visits = [];
  for (const query of QUESTIONS.slice(0, VISITS)) visits.push(await visit(host, query, false));
  await host.close();
  const median = (field: string) =>
    percentile(
      visits.map((each) => each[field]),
      0.5,
    );
  table[basename(repository, '.git')] = {
    publish,
    'first results': seconds(median('after')),
    'transferred by then': `${Math.round(median('bytes') / 1000)} kB`,
    'whole index': `${seconds(all.after)}, ${(all.bytes / 1e6).toFixed(1)} MB`,
  };
}
console.table(table);
