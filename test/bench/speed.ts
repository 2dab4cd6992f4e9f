/** Times the built product on some git repositories, through each of its interfaces. */
import { basename } from 'node:path';
import { Option, program } from 'commander';
import { timeEngine } from './speed/engine';
import { timeHistory } from './speed/history';
import { timeInterface } from './speed/interface';
import { measureLibrary } from './speed/library';
import { timeLocal } from './speed/local';
import { timeSite } from './speed/site';
import { buildApp } from './support/browser';

/** Each gives a column of figures for one repository. */
const PARTS = { engine: timeEngine, interface: timeInterface, local: timeLocal, history: timeHistory, site: timeSite };
const NAMES = [...Object.keys(PARTS), 'library'];

program
  .argument('<repositories...>', 'git repositories on disk, bare or not')
  .addOption(new Option('--only <parts...>', 'what to time').choices(NAMES).default(NAMES))
  .option('--semble <folder>', "semble's virtual environment")
  .option('--gitnexus <command>', 'the GitNexus executable')
  .option('--ripgrep', 'time rg, from PATH')
  .option('--no-floor', 'leave out the parsing floor')
  .option('--no-build', 'use the last build as it is')
  .parse();
const options = program.opts();

if (options.build) await buildApp();
for (const [name, time] of Object.entries(PARTS).filter(([name]) => options.only.includes(name))) {
  const table = {};
  for (const repository of program.args) {
    const column = await time(repository, options);
    for (const [row, figure] of Object.entries(column)) (table[row] ??= {})[basename(repository, '.git')] = figure;
  }
  console.log(name);
  console.table(table);
}
if (options.only.includes('library')) console.table(await measureLibrary(program.args));
