/** Runs each labelled query, and records the signals of its best files. */
import { join } from 'node:path';
import type { Wording } from '../../src/core/query/wording';
import { measure, type Model } from '../../src/core/rank/rank';
import type { Engine } from '../../src/engine/engine';
import type { Repo } from '../../src/engine/library/repo';
import { find } from '../../src/engine/search/find';
import { searchInput } from '../../src/engine/search/request';
import { openIndexes } from './indexes';
import type { Labelled, LabelledRepo } from './labels';
import { judgePassages } from './passages';
import { readReports } from './reports';

/** `whole questions` has the same queries, over the whole repository and not only its root. */
export const SETS = ['questions', 'commits', 'whole questions', 'reports'] as const;

export interface Example extends Labelled {
  repo: string;
  set: (typeof SETS)[number];
  model: Model;
  style: Wording['style'];
  paths: string[];
  /** For each file in turn, the value of each signal. */
  values: Float32Array;
  /** For each target of a commit that is found: whether the passage shown, and the file's first, hold a changed line. */
  passages: { shown: boolean; first: boolean }[];
}

async function exampleOf(engine: Engine, repo: Repo, labelled: Labelled, model: Model) {
  const { head, question, taste } = await find(
    engine,
    [repo],
    searchInput.parse({ query: labelled.query, mode: model }),
  );
  const files = head.map(({ evidence }) => evidence);
  const columns = Object.values(measure(files, question));
  const values = Float32Array.from(files.flatMap((_, file) => columns.map((column) => column[file])));
  const passages =
    labelled.category === 'commit' && model === 'hybrid' ? await judgePassages(repo, labelled, files, taste) : [];
  return {
    ...labelled,
    passages,
    model,
    style: question.wording.style,
    paths: files.map(({ file }) => file.path),
    values,
  };
}

export async function collect(reposFolder: string, labels: LabelledRepo, models: readonly Model[]): Promise<Example[]> {
  const folder = join(reposFolder, `${labels.name}.git`);
  const { engine, open, save } = openIndexes(folder);
  const [rooted, whole] = [await open(undefined, labels.root), await open(undefined, '')];
  const runs: [Example['set'], Repo, Labelled[]][] = [
    ['questions', rooted, labels.questions],
    ['commits', rooted, labels.commits],
    ['whole questions', whole, labels.questions],
  ];
  const faults = readReports(folder);
  if (faults) runs.push(['reports', await open(faults.revision, ''), faults.reports]);
  save();

  const examples: Example[] = [];
  for (const [set, repo, queries] of runs) {
    for (const model of models) {
      for (const labelled of queries)
        examples.push({ repo: labels.name, set, ...(await exampleOf(engine, repo, labelled, model)) });
    }
  }
  return examples;
}
