/** Indexing, memory, reloading, the tools and an update, beside the parsing floor and the peers. */
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../src/core/text/decode';
import { specOf } from '../../../src/languages';
import { startBenchWorker } from '../../support/bench-worker';
import { startApp, type App } from '../support/browser';
import { percentile, seconds, spread } from '../support/figures';
import { tabMemory } from '../support/memory';
import { checkOut, runSemble, timeGitNexus, timeRipgrep } from '../support/peers';
import { QUESTIONS, REGEXES } from '../support/queries';
import { timeCalls, timeRelay, timeTools } from './tools';

const IDENTITY = ['-c', 'user.name=Bench', '-c', 'user.email='];

function timeIndexing({ page }: App, url: string) {
  return page.evaluate(async (url) => {
    let longestTask = 0;
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: 'longtask' });
    const start = performance.now();
    await window.dowse.call('open_repo', { url, until: 'searchable' });
    const searchable = performance.now() - start;
    const { repo } = await window.dowse.call('open_repo', { url });
    const indexed = performance.now() - start;
    // History is timed apart.
    await window.dowse.call('cancel', { repo });
    return { searchable, indexed, longestTask };
  }, url);
}

/** From the start of navigation. */
async function timeReload({ page }: App): Promise<number> {
  await page.reload({ waitUntil: 'commit' });
  await page.waitForFunction(() => window.firstResult);
  return page.evaluate(() => window.firstResult);
}

function searchOnLoad(query: string) {
  addEventListener('DOMContentLoaded', async () => {
    const { results } = await window.dowse.call('search', { query });
    if (results[0].similarity !== undefined) window.firstResult = performance.now();
  });
}

async function timeFloor(folder: string, files: { path: string; language: string }[]): Promise<number> {
  const worker = await startBenchWorker('test/bench/support/floor-worker.ts');
  const parsed = files.filter(({ language }) => specOf(language));
  const texts = parsed.map(({ path, language }) => [language, decodeText(readFileSync(join(folder, path)))]);
  writeFileSync(join(worker.site, 'texts.json'), JSON.stringify(texts));
  const { milliseconds } = await worker.run('');
  await worker.close();
  return milliseconds;
}

async function timeUpdate(app: App, folder: string, path: string): Promise<number> {
  appendFileSync(join(folder, path), '\n\n');
  execFileSync('git', ['-C', folder, ...IDENTITY, 'commit', '-qam', 'Change one file']);
  return (await timeCalls(app, 'update_repo', [{}]))[0];
}

/** What the tab holds after a first search in a new browser. */
async function memoryAtRest(app: App, bytes: number): Promise<string> {
  await app.restart();
  const empty = await tabMemory(app.context);
  await app.call('search', { query: QUESTIONS[0] });
  const { now } = await tabMemory(app.context);
  return `${now} MB (${((now * 2 ** 20) / bytes).toFixed(1)} × text), of which the empty app ${empty.now}`;
}

async function measure(app: App, folder: string, options) {
  const { searchable, indexed, longestTask } = await timeIndexing(app, app.git.url('bench'));
  const { peak } = await tabMemory(app.context);
  const [{ bytes }] = (await app.call('list_repos')).repos;
  const stored = await app.page.evaluate(async () => (await navigator.storage.estimate()).usageDetails.indexedDB);
  const { files } = await app.call('list_files');
  const code = files.filter(({ language }) => specOf(language));
  const costs = {
    text: `${(bytes / 1e6).toFixed(1)} MB`,
    'longest main-thread task': longestTask ? `${longestTask} ms` : 'under 50 ms',
    'peak memory': `${peak} MB`,
    'memory at rest': await memoryAtRest(app, bytes),
    stored: `${(stored / 1e6).toFixed(0)} MB (${(stored / bytes).toFixed(2)} × text)`,
  };

  // Until then the service worker is busy with the rest of the app.
  await app.page.getByText('Works offline').waitFor({ timeout: 120_000 });
  await app.page.addInitScript(searchOnLoad, QUESTIONS[0]);
  const reload = percentile([await timeReload(app), await timeReload(app), await timeReload(app)], 0.5);
  const { rows, queries } = await timeTools(app, code);
  // In rounds, so that no pattern is still among the few whose matches the engine keeps.
  const rounds = new Array(5).fill(REGEXES.map((pattern) => ({ query: `/${pattern}/` })));
  const scans = await timeCalls(app, 'search', rounds.flat());
  REGEXES.forEach((pattern, position) => {
    const own = percentile(
      scans.filter((_, at) => at % REGEXES.length === position),
      0.5,
    );
    const peer = options.ripgrep ? ` (ripgrep ${timeRipgrep(folder, pattern).toFixed(0)})` : '';
    rows[`/${pattern}/`] = `${own.toFixed(0)} ms${peer}`;
  });
  rows['search, over WebMCP and the relay'] = spread(await timeRelay(app, queries));
  const update = await timeUpdate(app, folder, code[code.length >> 1].path);
  return {
    files,
    queries,
    times: { searchable, indexed, reload, 'one-file update': update },
    rows: { ...costs, ...rows },
  };
}

export async function timeEngine(repository: string, options) {
  const folder = checkOut(repository);
  const app = await startApp({ bench: folder });
  const { files, queries, times, rows } = await measure(app, folder, options).finally(app.close);
  const floor = options.floor ? await timeFloor(folder, files) : undefined;
  const column = { files: files.length, F: floor && seconds(floor) };
  for (const [row, time] of Object.entries(times)) {
    column[row] = seconds(time) + (floor ? ` (${(time / floor).toFixed(2)} F)` : '');
  }
  Object.assign(column, rows);
  if (options.semble) {
    const semble = runSemble(options.semble, folder, queries, 10);
    Object.assign(column, { 'semble, index': seconds(1000 * semble.seconds), 'semble, search': spread(semble.times) });
  }
  if (options.gitnexus) column['GitNexus, index'] = timeGitNexus(options.gitnexus, folder);
  return column;
}
