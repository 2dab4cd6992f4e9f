import { SETS } from './examples';
import { mean, meanByRepo } from './labels';
import type { Outcome } from './learn';

/** One row of a table of scores. */
export function figuresOf(outcomes: readonly Outcome[]): Record<string, string> {
  const inSet = (set: string) => outcomes.filter(({ example }) => example.set === set);
  const within = (depth: number) =>
    mean(
      inSet('reports').map(({ example, ranking }) =>
        Number(ranking.slice(0, depth).some((path) => example.targets.includes(path))),
      ),
    );
  const figures = {
    ...Object.fromEntries(SETS.map((set) => [set, meanByRepo(inSet(set))])),
    symbols: meanByRepo(inSet('questions').filter(({ example }) => example.category === 'symbol')),
    'report first': within(1),
    'report in five': within(5),
  };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, value.toFixed(3)]));
}
