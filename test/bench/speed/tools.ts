/** Each tool, through `window.dowse.call`, and search through WebMCP. */
import { joinRelay, openAgents, startClient } from '../../support/relay';
import type { App } from '../support/browser';
import { spread } from '../support/figures';
import { QUESTIONS } from '../support/queries';

const SAMPLES = 20;
const REPORT_CHARACTERS = 25_000;

const sample = (items) => items.filter((_, at) => at % Math.ceil(items.length / SAMPLES) === 0);

/** Each call is timed in the page, one after another. */
export function timeCalls({ page }: App, name: string, inputs: object[]): Promise<number[]> {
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

export async function timeTools(app: App, code: { path: string }[]) {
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

export async function timeRelay({ page }: App, queries: string[]): Promise<number[]> {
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
