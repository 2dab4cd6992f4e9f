import { execFileSync } from 'node:child_process';
import { MOST_FILES } from '../../src/core/history/log';

/** What `git log` says of the newest commits that are no merges: each one's changes, as `from>path` for a rename. */
export function gitChanges(folder: string, count: number): { id: string; changes: string[] }[] {
  const options = ['--no-merges', `-${count}`, '--name-status', '--find-renames', '--format=%x00%H'];
  const log = execFileSync('git', ['-C', folder, '-c', 'core.quotePath=false', 'log', ...options], {
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  return log
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [id, ...lines] = entry.split('\n').filter(Boolean);
      const changes = lines.map((line) => line.split('\t').slice(1).join('>'));
      return { id, changes: changes.filter((change) => lines.length <= MOST_FILES || change.includes('>')).sort() };
    });
}

/** A log in the form of `gitChanges`. */
export function loggedChanges({ commits }) {
  return commits
    .filter(({ parents }) => parents.length < 2)
    .map(({ id, changes }) => ({
      id,
      changes: changes.map(({ path, from }) => (from ? `${from}>${path}` : path)).sort(),
    }));
}
