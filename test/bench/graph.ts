/** Measures the graph. docs/graph.md describes each command. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { program } from 'commander';
import { makeTruth, scoreCalls } from './graph/calls';
import { scoreFlows } from './graph/flows';
import QUESTIONS from './graph/questions.json';
import { timeTools } from './graph/speed';
import UNSEEN_QUESTIONS from './graph/unseen-questions.json';

program
  .command('calls <checkout>')
  .description("score the call graph against a type checker's")
  .option('--truth <file>', 'a ready call graph, as JSON; otherwise the TypeScript compiler, Jedi or Go makes one')
  .option('--root <folder>', 'the folder of the checkout whose calls are scored', '.')
  .option('--faults', 'list each wrong and each missed call')
  .action(async (checkout: string, { truth, root, faults }) => {
    const top = resolve(checkout);
    const expected = truth ? JSON.parse(readFileSync(truth, 'utf8')) : makeTruth(top, root);
    console.table(await scoreCalls(top, expected, faults));
  });

program
  .command('flows <checkouts>')
  .description('score query on the labelled questions; the folder holds flask, gin, express and axum')
  .option('--unseen', 'use the questions that nothing is tuned to, over cobra, requests, gson and vite')
  .option('--faults', 'list each question that is not answered')
  .action(async (checkouts: string, { unseen, faults }) => {
    console.table(await scoreFlows(checkouts, unseen ? UNSEEN_QUESTIONS : QUESTIONS, faults));
  });

program
  .command('speed <checkout>')
  .description('time the graph and each of its tools, in milliseconds')
  .action(async (checkout: string) => console.table(await timeTools(resolve(checkout))));

await program.parseAsync();
