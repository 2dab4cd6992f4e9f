/** Counts the tokens that an agent reads until it reaches a labelled file: `npm run bench:tokens -- <labels> <repos>` */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer';
import { openIndexes } from '../../scripts/weights/indexes';
import { mean, readLabels, type Labelled } from '../../scripts/weights/labels';
import { STOP_WORDS } from '../../src/core/query/stop-words';
import { wordsOf } from '../../src/core/text/words';
import { callAsAgent } from '../../src/engine/agents/offer';
import { percentile } from './support/figures';
import { checkOut } from './support/peers';

/** Either way, the agent gives up after this many results or files. */
const MOST_TRIES = 50;
const PAGE = 10;

const tokensIn = (text: string) => countTokens(text, { allowedSpecial: 'all' });

/** It pages through results, and reads each passage until one is in a labelled file. */
async function withDowse(engine, repo: string, { query, targets }: Labelled) {
  let tokens = 0;
  async function call(name: string, input: object) {
    const text = await callAsAgent(engine, name, input, [repo]);
    tokens += tokensIn(text);
    return JSON.parse(text);
  }
  for (let offset = 0; offset < MOST_TRIES; offset += PAGE) {
    for (const { path, ref } of (await call('search', { query, offset })).results) {
      await call('read', { ref });
      if (targets.includes(path)) return { tokens, isReached: true };
    }
  }
  return { tokens, isReached: false };
}

/** It lists the files that hold any of the words, and reads them whole, those with the most matching lines first. */
function withRipgrep(folder: string, root: string, { query, targets }: Labelled, tokensOf: (path: string) => number) {
  const words = wordsOf(query).filter((word) => !STOP_WORDS.has(word.toLowerCase()));
  const args = ['--ignore-case', '--count', ...words.flatMap((word) => ['-e', word]), root || '.'];
  const listing = spawnSync('rg', args, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity }).stdout;
  const files = [...listing.matchAll(/^(?:\.\/)?(.*):(\d+)$/gm)].sort((left, right) => right[2] - left[2]);
  const tried = files.slice(0, MOST_TRIES);
  let tokens = tokensIn(tried.map(([line]) => line).join('\n'));
  for (const [, path] of tried) {
    tokens += tokensOf(path);
    if (targets.includes(path)) return { tokens, isReached: true };
  }
  return { tokens, isReached: false };
}

const [labelsFolder, reposFolder] = process.argv.slice(2);
const costs = { Dowse: [], ripgrep: [] };
for (const { name, root, questions } of readLabels(labelsFolder)) {
  const source = join(reposFolder, `${name}.git`);
  const { engine, open } = openIndexes(source);
  const { manifest } = await open(undefined, root);
  const folder = checkOut(source);
  const counted = {};
  const tokensOf = (path: string) => (counted[path] ??= tokensIn(readFileSync(join(folder, path), 'utf8')));
  for (const labelled of questions) {
    costs.Dowse.push(await withDowse(engine, manifest.repo, labelled));
    costs.ripgrep.push(withRipgrep(folder, root, labelled, tokensOf));
  }
}

function summaryOf(runs) {
  const tokens = runs.map((run) => run.tokens);
  const reached = mean(runs.map((run) => Number(run.isReached))).toFixed(3);
  return { median: percentile(tokens, 0.5), mean: Math.round(mean(tokens)), reached };
}
console.table({ Dowse: summaryOf(costs.Dowse), ripgrep: summaryOf(costs.ripgrep) });
process.exit(0);
