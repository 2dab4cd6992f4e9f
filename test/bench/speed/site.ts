/** `dowse publish`, and a link to its site from a cold profile. */
import { callIn } from '../../support/app';
import { DOWSE, succeed } from '../../support/cli';
import { temporaryFolder } from '../../support/repos';
import { startBrowser } from '../support/browser';
import { percentile, seconds } from '../support/figures';
import { QUESTIONS } from '../support/queries';
import { slowHost } from '../support/slow-host';

const VISITS = 5;

function watchForResults() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[aria-label=Results] article')) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.shown = { after: performance.now(), start: performance.timeOrigin }));
  }).observe(document, { subtree: true, childList: true });
}

async function visit(host, query: string, waitsForAll: boolean) {
  const { context, page } = await startBrowser();
  await page.addInitScript(watchForResults);
  await page.goto(`${host.origin}/#q=${encodeURIComponent(query)}`, { waitUntil: 'commit' });
  const { after, start } = await (await page.waitForFunction(() => window.shown)).jsonValue();
  const isWhole = async () => (await callIn(page)('list_repos')).repos[0].stage !== 'searchable';
  while (waitsForAll && !(await isWhole())) await page.waitForTimeout(200);
  const all = { after: Date.now() - start, bytes: host.sentBetween(start, Infinity) };
  await context.close();
  return { after, bytes: host.sentBetween(start, start + after), all };
}

export async function timeSite(repository: string) {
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
  return {
    publish,
    'first results': seconds(median('after')),
    'transferred by then': `${Math.round(median('bytes') / 1000)} kB`,
    'whole index': `${seconds(all.after)}, ${(all.bytes / 1e6).toFixed(1)} MB`,
  };
}
