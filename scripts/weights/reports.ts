/** Long commit messages that describe a fault. They stand in for bug reports. */
import { git } from '../../src/adapters/node/git';
import { traitsOf, TRAITS } from '../../src/core/index/traits';
import { languageKind, languageOf } from '../../src/languages/detect';
import type { Labelled } from './labels';

const SEARCHED_COMMITS = 1500;
const MOST_REPORTS = 30;
const SHORTEST_MESSAGE = 320;
const MOST_FILES = 2;
const FAULT =
  /\b(fix(e[sd])?|bug|crash\w*|panic\w*|exception|fail\w*|leak\w*|incorrect\w*|wrong\w*|regression|broken?)\b/i;
const TRAILER = /^[\w-]+-by:.*$/gim;
const NOT_IMPLEMENTATION = TRAITS.test | TRAITS.docs | TRAITS.data | TRAITS.example | TRAITS.tooling | TRAITS.generated;

const isImplementation = (path: string) =>
  !(traitsOf({ path, kind: languageKind(languageOf(path)), marks: 0 }, undefined, []) & NOT_IMPLEMENTATION);

/** The latest reports, and a revision from before all of their fixes that has their files. */
export function readReports(folder: string): { revision: string; reports: Labelled[] } | undefined {
  const format = '--format=%x01%H%x02%B%x02';
  const log = git(folder, [
    'log',
    `-${SEARCHED_COMMITS}`,
    '--no-merges',
    '--topo-order',
    '--min-parents=1',
    '--name-only',
    format,
  ]);
  const faults = log
    .toString()
    .split('\x01')
    .slice(1)
    .flatMap((entry) => {
      const [commit, message, paths] = entry.split('\x02');
      const query = message.replace(TRAILER, '').trim();
      const targets = paths.split('\n').filter((path) => path && isImplementation(path));
      const isReport = query.length >= SHORTEST_MESSAGE && FAULT.test(query);
      return isReport && targets.length > 0 && targets.length <= MOST_FILES
        ? [{ query, category: 'report', commit, targets }]
        : [];
    })
    .slice(0, MOST_REPORTS);
  if (faults.length === 0) return undefined;

  const lines = (...args: string[]) => git(folder, args).toString().trim().split('\n');
  const earliest = Math.min(...lines('show', '-s', '--format=%ct', ...faults.map(({ commit }) => commit)).map(Number));
  const [revision] = lines('rev-list', '-1', '--first-parent', `--before=@${earliest - 1}`, 'HEAD');
  if (!revision) return undefined;
  const later = new Set(lines('rev-list', `${revision}..HEAD`));
  const present = new Set(lines('ls-tree', '-r', '--name-only', revision));
  return {
    revision,
    reports: faults.filter(({ commit, targets }) => later.has(commit) && targets.every((path) => present.has(path))),
  };
}
