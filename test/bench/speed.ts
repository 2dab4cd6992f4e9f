/** Times the built app in Chromium on some git repositories, beside the parsing floor and the peers. */
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { program } from 'commander';
import { decodeText } from '../../src/core/text/decode';
import { specOf } from '../../src/languages';
import { openApp } from '../support/app';
import { startBenchWorker } from '../support/bench-worker';
import { joinRelay, openAgents, startClient } from '../support/relay';
import { buildApp, startApp, type App } from './support/browser';
import { percentile, seconds, spread } from './support/figures';
import { tabMemory } from './support/memory';
import { checkOut, runSemble, timeGitNexus, timeRipgrep } from './support/peers';
import { QUESTIONS, REGEXES } from './support/queries';

const SAMPLES = 20;
const REPORT_CHARACTERS = 25_000;

program
  .argument('<repositories...>', 'git repositories on disk, bare or not')
  .option('--semble <folder>', "semble's virtual environment")
  .option('--gitnexus <command>', 'the GitNexus executable')
  .option('--ripgrep', 'time rg, from PATH')
  .option('--no-floor', 'leave out the parsing floor')
  .option('--no-build', 'use dist/ as it is')
  .parse();
const options = program.opts();

const sample = (items) => items.filter((_, at) => at % Math.ceil(items.length / SAMPLES) === 0);

/** Each call is timed in the page, one after another. */
function timeCalls({ page }: App, name: string, inputs: object[]): Promise<number[]> {
  return page.evaluate(
    async ([name, inputs]) => {
      const times = [];
      for (const input of inputs) {
        const start = performance.now();
        await window.dowse.call(name, input);
        times.push(performance.now() - start);
      }
      return times;
    },
    [name, inputs],
  );
}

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
    // History has a benchmark of its own.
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

async function timeTools(app: App, code: { path: string }[]) {
  const outlines = await Promise.all(sample(code).map(({ path }) => app.call('outline', { path })));
  const symbols = outlines.flatMap((outline) =>
    outline.symbols.filter(({ kind }) => /function|method/.test(kind)).slice(0, 1),
  );
  const queries = [...QUESTIONS, ...symbols.map(({ name }) => name)];
  const texts = await Promise.all(sample(code).map(({ path }) => app.call('read', { ref: `ref://file/${path}` })));
  const report = [QUESTIONS[0], ...texts.map(({ content }) => content.slice(0, 3000))]
    .join('\n')
    .slice(0, REPORT_CHARACTERS);
  const inputs = {
    'search, cold': queries.map((query) => ({ query })),
    'search, hybrid': queries.map((query) => ({ query })),
    'search, keyword': queries.map((query) => ({ query, mode: 'keyword' })),
    'search, semantic': queries.map((query) => ({ query, mode: 'semantic' })),
    'search, with content': queries.map((query) => ({ query, include_content: true, group_by_file: true })),
    'search, in strings': queries.map((query) => ({ query, match_source: 'strings' })),
    'search, a long report': new Array(5).fill({ query: report }),
    related_files: sample(QUESTIONS).map((query) => ({ query })),
    suggest_keywords: sample(QUESTIONS).map((query) => ({ keywords: query.split(' ').slice(-2) })),
    jump: symbols.map(({ name }) => ({ kind: 'symbol', query: name.slice(0, 5) })),
    outline: sample(code).map(({ path }) => ({ path })),
    read: symbols.map(({ ref }) => ({ ref })),
    query: sample(QUESTIONS).map((query) => ({ query })),
    context: symbols.map(({ uid }) => ({ symbol: uid })),
    process: symbols.map(({ uid }) => ({ symbol: uid })),
    trace: symbols.slice(1).map(({ uid }, at) => ({ from: symbols[at].uid, to: uid })),
    impact: symbols.map(({ uid }) => ({ symbol: uid })),
    map: new Array(5).fill({}),
    context_pack: sample(QUESTIONS).map((query) => ({ keywords: query.split(' '), stage: 'implement' })),
  };
  const rows = {};
  for (const [row, list] of Object.entries(inputs)) rows[row] = spread(await timeCalls(app, row.split(',')[0], list));
  return { rows, queries };
}

async function timeRelay({ page }: App, queries: string[]): Promise<number[]> {
  await openAgents(page);
  const client = await startClient(page);
  await joinRelay(page, client);
  const times = [];
  for (const query of queries) {
    const start = performance.now();
    await client.callTool({ name: 'search', arguments: { query } });
    times.push(performance.now() - start);
  }
  await client.close();
  return times;
}

async function timeUpdate(app: App, folder: string, path: string): Promise<number> {
  appendFileSync(join(folder, path), '\n\n');
  execFileSync('git', [
    '-C',
    folder,
    '-c',
    'user.name=Bench',
    '-c',
    'user.email=',
    'commit',
    '-qam',
    'Change one file',
  ]);
  return (await timeCalls(app, 'update_repo', [{}]))[0];
}

async function measure(repository: string) {
  const folder = checkOut(repository);
  const app = await startApp({ bench: folder });
  try {
    const idle = await tabMemory(app.context);
    const { searchable, indexed, longestTask } = await timeIndexing(app, app.git.url('bench'));
    const { peak } = await tabMemory(app.context);
    const [{ bytes }] = (await app.call('list_repos')).repos;
    const stored = await app.page.evaluate(async () => (await navigator.storage.estimate()).usageDetails.indexedDB);
    const { files } = await app.call('list_files');
    const code = files.filter(({ language }) => specOf(language));

    // A new tab has a process of its own, free of what indexing left behind.
    const indexing = app.page;
    app.page = await app.context.newPage();
    await indexing.close();
    await app.page.addInitScript(searchOnLoad, QUESTIONS[0]);
    app.call = await openApp(app.page, app.site.url);
    await app.page.waitForFunction(() => window.firstResult);
    const atRest = (await tabMemory(app.context)).now - idle.now;
    const reload = percentile([await timeReload(app), await timeReload(app), await timeReload(app)], 0.5);
    const { rows, queries } = await timeTools(app, code);
    for (const pattern of REGEXES) {
      const own = percentile(await timeCalls(app, 'search', new Array(5).fill({ query: `/${pattern}/` })), 0.5);
      rows[`/${pattern}/`] =
        `${own.toFixed(0)} ms${options.ripgrep ? ` (ripgrep ${timeRipgrep(folder, pattern).toFixed(0)})` : ''}`;
    }
    rows['search, over WebMCP and the relay'] = spread(await timeRelay(app, queries));
    const update = await timeUpdate(app, folder, code[code.length >> 1].path);
    const size = { files: files.length, text: `${(bytes / 1e6).toFixed(1)} MB` };
    const costs = {
      'longest main-thread task': longestTask ? `${longestTask} ms` : 'under 50 ms',
      'peak memory': `${peak} MB`,
      'memory at rest': `${atRest} MB (${((atRest * 2 ** 20) / bytes).toFixed(1)} × text)`,
      stored: `${(stored / 1e6).toFixed(0)} MB (${(stored / bytes).toFixed(2)} × text)`,
    };
    return {
      folder,
      files,
      queries,
      size,
      times: { searchable, indexed, reload, 'one-file update': update },
      rows: { ...costs, ...rows },
    };
  } finally {
    await app.close();
  }
}

if (options.build) await buildApp();
const table = {};
for (const repository of program.args) {
  const { folder, files, queries, size, times, rows } = await measure(repository);
  const floor = options.floor ? await timeFloor(folder, files) : undefined;
  const column = { ...size, F: floor && seconds(floor) };
  for (const [row, time] of Object.entries(times))
    column[row] = seconds(time) + (floor ? ` (${(time / floor).toFixed(2)} F)` : '');
  Object.assign(column, rows);
  if (options.semble) {
    const semble = runSemble(options.semble, folder, queries, 10);
    Object.assign(column, { 'semble, index': seconds(1000 * semble.seconds), 'semble, search': spread(semble.times) });
  }
  if (options.gitnexus) column['GitNexus, index'] = seconds(timeGitNexus(options.gitnexus, folder));
  for (const [row, figure] of Object.entries(column)) (table[row] ??= {})[basename(repository, '.git')] = figure;
}
console.table(table);
