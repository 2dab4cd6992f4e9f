import { execFileSync } from 'node:child_process';
import { MOST_FILES } from '../../src/core/history/log';
import { makeRepo, type Files } from './repos';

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

const basket = (rate: number, empty = '[]') =>
  `"""The basket of a shop."""\n\n\ndef total(prices):\n    """The total price of the basket."""\n    return sum(prices) * ${rate}\n\n\ndef empty():\n    return ${empty}\n`;
const tax = (rate: number, label = 'VAT') =>
  `def rate():\n    """The tax on a price."""\n    return ${rate}\n\n\ndef label():\n    return "${label}"\n`;

/** `total` and `rate` change together, through two renames, a merge and a sweeping commit. */
export function shopWithHistory() {
  const repo = makeRepo({ 'cart.py': basket(1), 'src/tax.py': tax(1), 'CHANGELOG.md': '', 'docs/guide.md': '# Guide' });
  const commit = (files: Files, subject: string) => repo.commit({ ...files, 'CHANGELOG.md': subject }, subject);
  commit({ 'cart.py': basket(2), 'src/tax.py': tax(2) }, 'Raise the rate to 2');
  repo.commit({ 'cart.py': null, 'src/cart.py': basket(2) }, 'Move the cart');
  commit({ 'src/cart.py': null, 'src/basket.py': basket(2, 'list()') }, 'Rename the cart');

  repo.git('switch', '--quiet', '--create', 'side');
  commit({ 'src/basket.py': basket(3, 'list()'), 'src/tax.py': tax(3) }, 'Raise the rate to 3');
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'docs/guide.md': '# A guide' }, 'Reword the guide');
  repo.git('merge', '--quiet', '--no-commit', 'side');
  repo.commit({}, 'Merge side');

  const data = Object.fromEntries(Array.from({ length: MOST_FILES }, (_, at) => [`data/${at}.txt`, `${at}`]));
  commit({ ...data, 'src/basket.py': basket(0, 'list()'), 'src/tax.py': tax(0) }, 'Touch everything');
  commit({ 'src/basket.py': basket(4, 'list()'), 'src/tax.py': tax(4) }, 'Raise the rate to 4');
  commit({ 'src/basket.py': basket(4) }, 'Use a literal');
  for (const label of ['Tax', 'Duty']) commit({ 'src/tax.py': tax(4, label) }, `Call it ${label}`);
  for (const at of [0, 1, 2]) commit({ [`data/${at}.txt`]: 'changed' }, `Change datum ${at}`);
  return repo;
}

/** Each commit rewrites one file. */
export function longHistory(length: number, contentOf: (at: number) => string) {
  const repo = makeRepo();
  const commits = Array.from({ length }, (_, at) => {
    const content = contentOf(at);
    const head = `commit refs/heads/main\ncommitter Test <test@example.com> ${1_600_000_000 + at} +0000\ndata 0\n`;
    return `${head}M 644 inline a.txt\ndata ${content.length}\n${content}\n`;
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo.path, input: commits.join('') });
  return repo;
}
