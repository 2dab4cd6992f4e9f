/** What history would add to the ranking of questions, at several weights. */
import { join } from 'node:path';
import { git } from '../../src/adapters/node/git';
import { Coupling } from '../../src/core/history/coupling';
import type { Touch } from '../../src/core/history/lineage';
import { MOST_FILES } from '../../src/core/history/log';
import { wordingOf } from '../../src/core/query/wording';
import { rarityOf } from '../../src/core/retrieve/keywords';
import { termsIn } from '../../src/core/text/terms';
import { USUAL_COMMITS } from '../../src/engine/history/stored';
import { meanByRepo } from './labels';
import { outcomeOf, type Outcome } from './learn';

const WEIGHTS = [0, 1, 2, 4, 8];

function readHistory(folder: string) {
  const log = git(folder, [
    'log',
    `-${USUAL_COMMITS}`,
    '--no-merges',
    '--no-renames',
    '--name-only',
    '--format=%x00%s',
  ]);
  const commits = log
    .toString()
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [subject, ...files] = entry.split('\n');
      return { terms: new Set(termsIn(subject)), files: files.filter(Boolean), symbols: [] };
    });
  const small = commits.filter(({ files }) => files.length > 0 && files.length <= MOST_FILES);
  return { commits: small, coupling: new Coupling(small as unknown as Touch[]) };
}

/** For each file, how much the subjects of its commits say the query's words, as a share of the most. */
function wordsSignal({ commits }: ReturnType<typeof readHistory>, { example }: Outcome): number[] {
  const sums = example.paths.map(() => 0);
  for (const { term, weight } of wordingOf(example.query).terms) {
    const saying = commits.filter(({ terms }) => terms.has(term));
    example.paths.forEach((path, file) => {
      const count = saying.reduce((sum, { files }) => sum + Number(files.includes(path)) / files.length, 0);
      sums[file] += (weight * rarityOf(saying.length, commits.length) * count) / (count + 1);
    });
  }
  const most = Math.max(...sums) || 1;
  return sums.map((sum) => sum / most);
}

export function historyTable(reposFolder: string, outcomes: readonly Outcome[]) {
  const questions = outcomes.filter(({ example }) => example.set === 'questions');
  const repos = new Set(questions.map(({ repo }) => repo));
  const histories = new Map(Array.from(repos, (repo) => [repo, readHistory(join(reposFolder, `${repo}.git`))]));

  function rowOf(signalOf: (outcome: Outcome) => number[]) {
    const signals = questions.map(signalOf);
    const scoreAt = (weight: number) =>
      meanByRepo(
        questions.map(({ example, sums }, at) =>
          outcomeOf(
            example,
            sums.map((sum, file) => sum + weight * signals[at][file]),
          ),
        ),
      );
    return Object.fromEntries(WEIGHTS.map((weight) => [`weight ${weight}`, scoreAt(weight).toFixed(3)]));
  }

  return {
    'co-change': rowOf(({ repo, ranking, example }) => {
      const lifts = histories.get(repo)!.coupling.liftsFrom(ranking);
      return example.paths.map((path) => lifts.get(path) ?? 0);
    }),
    'commit subjects': rowOf((outcome) => wordsSignal(histories.get(outcome.repo)!, outcome)),
  };
}
