import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { historyReader } from '../../../../src/adapters/history/reader';
import { readStoredLog } from '../../../../src/engine/history/stored';
import { testEngine } from '../../../support/engine';
import { startGitServer } from '../../../support/git-server';
import { gitChanges, loggedChanges, shopWithHistory } from '../../../support/history';
import { makeRepo, temporaryFolder } from '../../../support/repos';
import { pickedFiles } from '../../../support/sources';

const git = await startGitServer();
afterAll(() => git.close());

const shop = shopWithHistory();
const counts = (partners) => Object.fromEntries(partners.map(({ path, uid, count }) => [uid ?? path, count]));

async function opened(input: object, tool: 'open_repo' | 'open_local' = 'open_repo') {
  const made = testEngine({ history: historyReader() });
  await made.call(tool, { ...input, until: 'history' });
  return { ...made, log: async () => readStoredLog(made.engine, await made.engine.manifest(undefined)) };
}

const { call, log, ports } = await opened({ url: git.add('shop', shop.path) });

test('each commit has the files and renames that git log gives it', async () => {
  expect(loggedChanges(await log())).toEqual(gitChanges(shop.path, 1500));
  expect((await call('list_repos', {})).repos[0].stage).toBe('history');
  expect(await call('history_status', {})).toMatchObject({ state: 'ready', is_whole: true, sweeping_commits: 1 });
});

test('files are counted through renames, without merges and sweeping commits', async () => {
  const answer = await call('cochange', { path: 'src/basket.py', max_commits: 2 });
  expect(counts(answer.files)).toEqual({ 'src/tax.py': 4, 'CHANGELOG.md': 6, 'docs/guide.md': 1 });
  expect(answer.files[0]).toMatchObject({ path: 'src/tax.py', confidence: 0.571 });
  expect(answer.files[0].commits!.map(({ subject }) => subject)).toEqual([
    'Raise the rate to 4',
    'Raise the rate to 3',
  ]);
  expect(answer).toMatchObject({ changes: 7, commits_analyzed: 14, coverage: { complete: true } });
});

test('a function is paired only with the functions whose lines changed with its own', async () => {
  const { symbols } = await call('cochange', { symbol: 'total' });
  expect(counts(symbols)).toEqual({ 'src/tax.py::rate': 4, 'src/tax.py::label': 1, 'src/basket.py::empty': 1 });
  expect((await call('context', { symbol: 'total' })).cochanges[0]).toMatchObject({ name: 'rate', count: 4 });
});

test('impact names a file that no call or import leads to', async () => {
  const { impact } = await call('impact', { symbol: 'rate' });
  expect(impact).toContainEqual(expect.objectContaining({ path: 'src/basket.py', relationship: 'cochange' }));
});

test('the boost lifts a partner of the top hit, and at 0 history changes nothing', async () => {
  const query = 'total price of the basket';
  const plain = testEngine();
  await plain.call('open_repo', { url: git.url('shop') });
  const without = await call('search', { query, cochange_boost: 0 });
  expect(without).toEqual(await plain.call('search', { query, cochange_boost: 0 }));

  const tax = ({ results }) => results.find(({ path }) => path === 'src/tax.py');
  const boosted = await call('search', { query, cochange_boost: 1 });
  expect(tax(boosted).score).toBeGreaterThan(tax(without).score);
  expect(tax(boosted).reasons.map(({ signal }) => signal)).toContain('cochange');
  const { results, coverage } = await plain.call('search', { query, cochange_boost: 1 });
  expect(results).toEqual(without.results);
  expect(coverage.unavailable).toMatchObject([{ part: 'history' }]);
});

test('no author is stored, and nothing from outside the root', async () => {
  expect(JSON.stringify(await log())).not.toMatch(/Test|example\.com/);
  const docs = await opened({ url: git.url('shop'), root: 'docs' });
  expect(JSON.stringify(await docs.log())).not.toMatch(/tax|CHANGELOG|Raise/);
});

test('another engine on the same store answers with no network', async () => {
  const reloaded = testEngine({ store: ports.store, history: () => expect.unreachable() });
  await reloaded.call('open_repo', { url: git.url('shop'), until: 'history' });
  expect(await reloaded.call('cochange', { symbol: 'total' })).toEqual(await call('cochange', { symbol: 'total' }));
});

test('an update and a force-push read only the new commits, and end as a fresh reading does', async () => {
  const repo = shopWithHistory();
  const url = git.add('moving', repo.path);
  const moving = await opened({ url });
  const commits = new Set((await moving.log())!.commits);
  repo.git('reset', '--hard', 'HEAD~2');
  repo.commit({ 'src/tax.py': 'def rate():\n    return 9\n' }, 'Drop the label');
  await moving.call('update_repo', {});
  await moving.call('open_repo', { url, until: 'history' });

  const updated = (await moving.log())!;
  expect(updated.commits.filter((commit) => !commits.has(commit))).toMatchObject([{ subject: 'Drop the label' }]);
  expect(updated).toEqual(await (await opened({ url })).log());
});

test("a folder's .git gives the same history, loose or packed", async () => {
  const repo = shopWithHistory();
  expect(await (await opened({ picked: pickedFiles(repo.path) }, 'open_local')).log()).toEqual(await log());
  repo.git('gc', '--quiet');
  expect(await (await opened({ picked: pickedFiles(repo.path) }, 'open_local')).log()).toEqual(await log());
});

function cloned(...options: string[]): string {
  const folder = temporaryFolder();
  shop.git('clone', '--quiet', ...options, `file://${shop.path}`, folder);
  return folder;
}

const SPOILED: [string, RegExp, () => string][] = [
  ['a shallow clone', /git fetch --unshallow/, () => cloned('--depth=3')],
  [
    'a worktree',
    /worktree/,
    () => {
      const folder = temporaryFolder();
      makeRepo({ 'src/tax.py': 'def rate(): pass' }).git('worktree', 'add', '--quiet', '--detach', folder);
      return folder;
    },
  ],
  [
    'a damaged object',
    /damaged/,
    () => {
      const repo = makeRepo({ 'src/tax.py': 'def rate(): pass' });
      const tree = repo.git('rev-parse', 'HEAD^{tree}');
      const file = join(repo.path, '.git/objects', tree.slice(0, 2), tree.slice(2));
      rmSync(file);
      writeFileSync(file, 'no zlib stream');
      return repo.path;
    },
  ],
  [
    'a folder without .git',
    /no \.git folder/,
    () => {
      const folder = cloned();
      rmSync(join(folder, '.git'), { recursive: true });
      return folder;
    },
  ],
];

test.each(SPOILED)('%s costs only history, and says so', async (_, message, make) => {
  const folder = await opened({ picked: pickedFiles(make()) }, 'open_local');
  expect((await folder.call('search', { query: 'rate' })).results[0].path).toBe('src/tax.py');
  const { coverage } = await folder.call('cochange', { path: 'src/tax.py' });
  expect(coverage.unavailable[0].message).toMatch(message);
});

test('a pack that is too large is refused unread', async () => {
  const picked = pickedFiles(cloned());
  const { file } = picked.files.find(({ path }) => path.endsWith('.pack'))!;
  Object.defineProperties(file, { size: { value: 2e9 }, arrayBuffer: { value: () => expect.unreachable() } });
  const folder = await opened({ picked }, 'open_local');
  expect(await folder.call('history_status', {})).toMatchObject({ state: 'unavailable', code: 'too_large' });
});
