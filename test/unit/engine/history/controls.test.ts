import { randomBytes } from 'node:crypto';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { historyReader } from '../../../../src/adapters/history/reader';
import { USUAL_COMMITS } from '../../../../src/engine/history/stored';
import type { HistoryReader } from '../../../../src/engine/ports/history';
import { testEngine } from '../../../support/engine';
import { startGitServer } from '../../../support/git-server';
import { longHistory, shopWithHistory } from '../../../support/history';

const git = await startGitServer();
afterAll(() => git.close());
afterEach(() => void (git.fault = undefined));

const shop = shopWithHistory();
const url = git.add('shop', shop.path);

/** Readings that go on only when they are let go. */
function heldReader() {
  const waiting: (() => void)[] = [];
  const history: HistoryReader = async (...input) => {
    const signal = input[3];
    await new Promise<void>((resolve, reject) => {
      waiting.push(resolve);
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    return historyReader()(...input);
  };
  return {
    history,
    waiting,
    started: (count: number) => vi.waitFor(() => expect(waiting).toHaveLength(count), 20_000),
  };
}

test('a long history is cut, an update slides it along, and going deeper extends it', async () => {
  const repo = longHistory(USUAL_COMMITS + 100, (at) => `${at}`);
  const long = git.add('long', repo.path);
  const { call } = testEngine({ history: historyReader() });
  const settled = () => call('open_repo', { url: long, until: 'history' }).then(() => call('history_status', {}));
  const first = await settled();
  expect(first).toMatchObject({ state: 'ready', commits_analyzed: USUAL_COMMITS, is_whole: false });

  repo.commit({ 'a.txt': 'new' });
  await call('update_repo', {});
  const second = await settled();
  expect(second.commits_analyzed).toBe(USUAL_COMMITS);
  expect(second.downloaded_bytes - first.downloaded_bytes).toBeLessThan(first.downloaded_bytes / 20);

  await call('set_history', { action: 'deeper' });
  expect(await settled()).toMatchObject({ commits_analyzed: USUAL_COMMITS + 101, is_whole: true });
});

test('the download stops at its cap, and keeps the commits that came', async () => {
  const repo = longHistory(200, () => randomBytes(1000).toString('hex'));
  const mostBytes = 100_000;
  const { call } = testEngine({ history: (request, ...rest) => historyReader()({ ...request, mostBytes }, ...rest) });
  await call('open_repo', { url: git.add('heavy', repo.path), until: 'history' });
  const status = await call('history_status', {});
  expect(status).toMatchObject({ state: 'ready', is_whole: false, message: expect.stringMatching(/cap/) });
  expect(status.commits_analyzed).toBeGreaterThan(20);
  expect(status.downloaded_bytes).toBeLessThan(mostBytes);
});

test('a stopped history is not resumed by a reload, but is on request', async () => {
  const { history, started } = heldReader();
  const { call, ports } = testEngine({ history });
  await call('open_repo', { url });
  await started(1);
  expect(await call('set_history', { action: 'stop' })).toMatchObject({ state: 'stopped' });

  const reader = vi.fn(historyReader());
  const reloaded = testEngine({ store: ports.store, history: reader });
  await reloaded.call('open_repo', { url });
  expect((await reloaded.call('cochange', { symbol: 'total' })).coverage.complete).toBe(false);
  expect(reader).not.toHaveBeenCalled();
  await reloaded.call('set_history', { action: 'read' });
  expect((await reloaded.call('cochange', { symbol: 'total' })).files).not.toEqual([]);
});

test('turning it off deletes it, and an update leaves it off', async () => {
  const { call } = testEngine({ history: historyReader() });
  await call('open_repo', { url, until: 'history' });
  await call('set_history', { action: 'off' });
  await call('update_repo', {});
  await call('open_repo', { url, until: 'history' });
  expect(await call('cochange', { symbol: 'total' })).toMatchObject({ files: [], commits_analyzed: 0 });
  expect((await call('list_repos', {})).repos[0].stage).toBe('indexed');
});

test('one history is read at a time, and one that waits can be removed', async () => {
  const { history, waiting, started } = heldReader();
  const { call, ports } = testEngine({ history });
  const first = await call('open_repo', { url });
  const second = await call('open_repo', { url: git.add('second', shop.path) });
  await started(1);
  await call('remove_repo', { repo: second.repo });
  waiting[0]();
  await call('open_repo', { url, until: 'history' });
  expect(waiting).toHaveLength(1);
  await call('remove_repo', { repo: first.repo });
  expect(await ports.store.keys('')).toEqual([]);
});

test('a failed download says why, and the next update tries again', async () => {
  const { history, waiting, started } = heldReader();
  const { call } = testEngine({ history });
  await call('open_repo', { url });
  await started(1);
  git.fault = 'drop';
  waiting[0]();
  await call('open_repo', { url, until: 'history' });
  expect(await call('history_status', {})).toMatchObject({ state: 'unavailable', code: 'download_failed' });

  git.fault = undefined;
  await call('update_repo', {});
  await started(2);
  waiting[1]();
  await call('open_repo', { url, until: 'history' });
  expect(await call('history_status', {})).toMatchObject({ state: 'ready' });
});
