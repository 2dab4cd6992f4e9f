/** Times the making of the graph, and each tool on symbols from all over a repository. */
import { createParser } from '../../../src/adapters/parser';
import { createIndexer } from '../../../src/engine/indexing/indexer';
import { engineWith, poolOf, testEngine } from '../../support/engine';
import { percentile } from '../support/figures';
import { textsIn } from './folder';

const SAMPLES = 100;

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function summarise(times: number[]) {
  const at = (share: number) => Number(percentile(times, share).toFixed(1));
  return { median: at(0.5), '95th percentile': at(0.95), slowest: at(1) };
}

export async function timeTools(top: string) {
  const times: Record<string, number[]> = {};
  const indexer = createIndexer(createParser(), testEngine().ports.table);
  const timed = {
    ...indexer,
    async link(...input: Parameters<typeof indexer.link>) {
      const start = performance.now();
      const linked = await indexer.link(...input);
      times['making the graph'] = [performance.now() - start];
      return linked;
    },
  };
  const { call } = await engineWith(textsIn(top), { indexers: poolOf(timed) });
  times['first call'] = [await millisecondsOf(() => call('map', {}))];

  const { files } = await call('list_files', {});
  const { modules, processes } = await call('map', {});
  const functions = [];
  for (const { path } of files.filter((_, position) => position % Math.ceil(files.length / (4 * SAMPLES)) === 0)) {
    const { symbols } = await call('outline', { path });
    const callable = symbols.filter(({ kind }) => kind === 'function' || kind === 'method');
    if (callable.length > 0) functions.push(callable[callable.length >> 1]);
  }
  const step = Math.ceil(functions.length / SAMPLES);
  for (const [turn, { uid, name, path, line, summary }] of functions.filter((_, at) => at % step === 0).entries()) {
    const words = summary || name;
    const requests = {
      context: { symbol: uid },
      references: { symbol: uid },
      symbol_at: { path, line, column: 6 },
      trace: { from: processes[turn % processes.length].id, to: uid },
      process: { symbol: uid },
      query: { query: `how does ${words.replace(/[^\w ]/g, ' ')} work` },
      impact: turn % 2 === 0 ? { path } : { symbol: uid },
      map: { module: modules[turn % modules.length].id },
      context_pack: { keywords: [name], stage: ['plan', 'review', 'implement'][turn % 3], budget: 4000 },
    };
    for (const [tool, input] of Object.entries(requests))
      (times[tool] ??= []).push(await millisecondsOf(() => call(tool, input)));
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, summarise(list)]));
}
