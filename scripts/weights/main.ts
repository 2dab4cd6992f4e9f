import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import type { Model } from '../../src/core/rank/rank';
import { GROUPS, SIGNALS, type SignalName } from '../../src/core/rank/signals';
import { collect, type Example } from './examples';
import { historyTable } from './history';
import { mean, readLabels } from './labels';
import { crossValidate, learn, NAMES } from './learn';
import { figuresOf } from './report';
import { storedWeights, usedBy, WEIGHTS_PATH } from './stored';

const MODELS: Model[] = ['hybrid', 'keyword', 'semantic'];

program
  .name('npm run train:weights --')
  .description("Learns the ranking's weights, and prints their cross-validated scores.")
  .argument('<labels>', 'a folder with repos.json, questions/ and commits/')
  .argument('<repos>', 'a folder with <name>.git for each repository, at its labelled revision')
  .option('--ablate', 'also score the default model without each group of signals')
  .option('--history', 'also score co-change and the words of commits as further signals')
  .parse();
const [labelsFolder, reposFolder] = program.args;

const examples: Example[] = [];
for (const labels of readLabels(labelsFolder)) examples.push(...(await collect(reposFolder, labels, MODELS)));

const examplesOf = (model: Model) => examples.filter((example) => example.model === model);
const scoreOf = (model: Model, used: SignalName[]) => figuresOf(crossValidate(examplesOf(model), used));

const rows: [string, object][] = MODELS.map((model) => [model, scoreOf(model, usedBy(model))]);
for (const group of program.opts().ablate ? Object.keys(GROUPS) : []) {
  const others = NAMES.filter((name) => SIGNALS[name].group !== group);
  rows.push([`without ${group}`, scoreOf('hybrid', others)]);
}
console.table(Object.fromEntries(rows));
if (program.opts().history) console.table(historyTable(reposFolder, crossValidate(examplesOf('hybrid'), NAMES)));

const passages = examples.flatMap((example) => example.passages);
const [shown, first] = (['shown', 'first'] as const).map((which) => mean(passages.map((each) => Number(each[which]))));
console.log(`Of ${passages.length} files, the passage shown holds a changed line in ${shown.toFixed(3)}.`);
console.log(`A file's first passage does in ${first.toFixed(3)}.`);

const learned = MODELS.map((model) => [model, storedWeights(model, learn(examplesOf(model), usedBy(model)))]);
writeFileSync(WEIGHTS_PATH, `${JSON.stringify(Object.fromEntries(learned), null, 2)}\n`);
process.exit(0);
