/** Measures the graph. docs/graph.md describes each command. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { program } from 'commander';
import { makeTruth, scoreCalls } from './graph/calls';

program
  .command('calls <checkout>')
  .description("score the call graph against a type checker's")
  .option('--truth <file>', 'a ready call graph, as JSON; otherwise the TypeScript compiler or Jedi makes one')
  .option('--root <folder>', 'the folder of the checkout whose calls are scored', '.')
  .option('--faults', 'list each wrong and each missed call')
  .action(async (checkout: string, { truth, root, faults }) => {
    const top = resolve(checkout);
    const expected = truth ? JSON.parse(readFileSync(truth, 'utf8')) : makeTruth(top, root);
    console.table(await scoreCalls(top, expected, faults));
  });

await program.parseAsync();
