/** Scores `query`: whether its first three flows show every function that a good answer needs. */
import { join } from 'node:path';
import { engineWith } from '../../support/engine';
import { textsIn } from './folder';

type Questions = Record<string, { question: string; functions: string[] }[]>;

/** A label is the end of a path, and a name. */
function shows(symbols: { path: string; name: string }[], label: string): boolean {
  return symbols.some(({ path, name }) => `/${path}:${name}`.endsWith(`/${label}`));
}

export async function scoreFlows(checkouts: string, labelled: Questions, listFaults: boolean) {
  const rows: Record<string, Record<string, number>> = {};
  const all = { questions: 0, 'in three flows': 0, 'in the first': 0 };
  for (const [name, questions] of Object.entries(labelled)) {
    const { call } = await engineWith(textsIn(join(checkouts, name)));
    const row = (rows[name] = { questions: 0, 'in three flows': 0, 'in the first': 0 });
    for (const { question, functions } of questions) {
      const { processes } = await call('query', { query: question, limit: 3 });
      const missed = functions.filter((label) => !processes.some(({ symbols }) => shows(symbols, label)));
      for (const counts of [row, all]) {
        counts.questions++;
        counts['in three flows'] += Number(missed.length === 0);
        counts['in the first'] += Number(functions.every((label) => shows(processes[0]?.symbols ?? [], label)));
      }
      if (!listFaults || missed.length === 0) continue;
      console.log(`${name}: ${question}\n  missed ${missed.join(' ')}`);
      for (const flow of processes) console.log(`  ${flow.name}: ${flow.symbols.map((step) => step.name).join(' ')}`);
    }
  }
  return { ...rows, all };
}
