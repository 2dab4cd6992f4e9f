/** Scores the built app, and semble beside it, on labelled queries. */
import { join } from 'node:path';
import { program } from 'commander';
import { meanByRepo, ndcg, readLabels, type Labelled } from '../../scripts/weights/labels';
import { siteWithModel } from '../support/gpu/site';
import { buildApp, startApp } from './support/browser';
import { checkOut, runSemble } from './support/peers';

const SEMBLE_PASSAGES = 100;

program
  .argument('<labels>', 'a folder with repos.json, questions/ and commits/')
  .argument('<repos>', 'a folder with <name>.git for each repository, at its labelled revision')
  .option('--only <names...>', 'score only these repositories')
  .option('--modes <modes...>', 'the modes of search to score', ['hybrid', 'keyword', 'semantic'])
  .option('--semble <folder>', "semble's virtual environment")
  .option('--deep', 'also score hybrid search with the deep model, which is slow without a GPU')
  .option('--no-build', 'use dist/ as it is')
  .parse();
const [labelsFolder, reposFolder] = program.args;
const options = program.opts();

const scores: { system: string; set: string; repo: string; score: number }[] = [];

function record(system: string, repo: string, { category, targets }: Labelled, paths: string[]) {
  const score = ndcg(
    [...new Set(paths)].map((path) => targets.includes(path)),
    targets.length,
  );
  const sets = category === 'commit' ? ['commits'] : ['questions', category];
  scores.push(...sets.map((set) => ({ system, set, repo, score })));
}

async function scoreDeep(repo: string, name: string, queries: Labelled[]) {
  await app.call('deep_model', { action: 'enable', wait: true });
  for (const labelled of queries) {
    let answer;
    // Without a GPU, the first answer does not wait for the model to read the query.
    do answer = await app.call('search', { repo, query: labelled.query });
    while (answer.coverage.incomplete.length > 0);
    record(
      'Dowse, deep',
      name,
      labelled,
      answer.results.map(({ path }) => path),
    );
  }
  await app.call('deep_model', { action: 'disable' });
}

const labels = readLabels(labelsFolder).filter(({ name }) => options.only?.includes(name) ?? true);
if (options.build) await buildApp();
const app = await startApp(
  Object.fromEntries(labels.map(({ name }) => [name, join(reposFolder, `${name}.git`)])),
  options.deep ? await siteWithModel(['q8']) : undefined,
);
try {
  for (const { name, root, questions, commits } of labels) {
    const queries = [...questions, ...commits];
    const { repo } = await app.call('open_repo', { url: app.git.url(name), root });
    // Each commit's own message is in the history, which must take no part.
    await app.call('cancel', { repo });
    for (const mode of options.modes) {
      for (const labelled of queries) {
        const { results } = await app.call('search', { repo, query: labelled.query, mode });
        record(
          `Dowse, ${mode}`,
          name,
          labelled,
          results.map(({ path }) => path),
        );
      }
    }
    if (options.deep) await scoreDeep(repo, name, queries);
    await app.call('remove_repo', { repo });

    if (!options.semble) continue;
    const folder = join(checkOut(join(reposFolder, `${name}.git`)), root);
    const { rankings } = runSemble(
      options.semble,
      folder,
      queries.map(({ query }) => query),
      SEMBLE_PASSAGES,
    );
    queries.forEach((labelled, at) =>
      record(
        'semble',
        name,
        labelled,
        rankings[at].map((path) => join(root, path)),
      ),
    );
  }
} finally {
  await app.close();
}

const distinct = (field: 'system' | 'set') => [...new Set(scores.map((each) => each[field]))];
const rowOf = (system: string) =>
  distinct('set').map((set) => [
    set,
    meanByRepo(scores.filter((each) => each.system === system && each.set === set)).toFixed(3),
  ]);
console.table(Object.fromEntries(distinct('system').map((system) => [system, Object.fromEntries(rowOf(system))])));
