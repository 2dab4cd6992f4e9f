import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { program } from 'commander';
import { TABLE_PATH } from '../../src/core/vectors/models';
import { numberStems, writeTable } from '../../src/core/vectors/table';
import { distil } from './distil';
import { examplesOf, type Examples } from './examples';
import { Learner } from './learner';
import { pairsOf } from './pairs';
import { SETTINGS } from './settings';
import { PROJECTS } from './sources';
import { startingRows, startingWeights } from './start';
import { train } from './train';
import { Census } from './vocabulary';

program
  .name('npm run train:table --')
  .description("Trains the instant tier's table again.")
  .argument('[cache]', 'a folder for the clones and their pairs, about 20 GB', '.cache/table')
  .parse();
const [cache] = program.processedArgs;

const census = new Census();
for (const project of PROJECTS) {
  const pairs = await pairsOf(project, cache);
  census.add(pairs);
  console.log(`${project.name}: ${pairs.length} pairs`);
}
const vocabulary = census.commonest(SETTINGS.stemCount);
const stems = numberStems(vocabulary.map(({ stem }) => stem));

const projects: Examples[] = [];
for (const project of PROJECTS) projects.push(examplesOf(await pairsOf(project, cache), stems));
console.log(`${projects.reduce((sum, { files }) => sum + files.length, 0)} pairs are usable.`);

const spellings = vocabulary.map(({ spelling }) => spelling);
const rows = startingRows(await distil(spellings, SETTINGS.width), SETTINGS.noise, SETTINGS.seed);
const learner = new Learner(rows, startingWeights(projects, rows.length), SETTINGS.rates);
train(learner, projects, SETTINGS);
await writeFile(join('public', TABLE_PATH), writeTable(learner.toTable(stems)));
