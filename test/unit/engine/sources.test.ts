import { afterAll, expect, test, vi } from 'vitest';
import { pickedFiles, testEngine } from '../../support/engine';
import { startGitServer } from '../../support/git-server';
import { makeRepo } from '../../support/repos';
import { testSources } from '../../support/sources';

const server = await startGitServer({ 'team/shop': makeRepo({ 'a.txt': 'one' }).path });
const url = server.url('team/shop');
afterAll(() => server.close());

test('a token is set for a host, however that is written, and is never given back', async () => {
  const { call } = testEngine();
  for (const host of ['github.com', 'https://www.github.com/', 'git@github.com:team/shop.git']) {
    await call('set_token', { url: host, token: 's3cret' });
  }
  expect((await call('access_settings', {})).tokens).toEqual([{ host: 'https://github.com', kept: false }]);
  await call('set_token', { url: 'https://github.com', token: '' });
  expect((await call('access_settings', {})).tokens).toEqual([]);
});

test('what a failed opening leaves behind is listed, and can be discarded', async () => {
  const { call } = testEngine();
  await expect(call('open_repo', { url, root: 'nope' })).rejects.toMatchObject({ code: 'unknown_root' });
  expect((await call('access_settings', {})).unfinished).toEqual([url]);
  await call('discard_download', { url });
  expect((await call('access_settings', {})).unfinished).toEqual([]);

  await call('open_repo', { url });
  expect((await call('access_settings', {})).unfinished).toEqual([]);
  await call('remove_repo', {});
  expect((await call('access_settings', {})).unfinished).toEqual([]);
});

test('a change during an update is not missed, and a removed folder is no longer watched', async () => {
  const sources = testSources();
  const stop = vi.fn();
  let files = { 'a.txt': 'first' };
  let notify;
  const { call } = testEngine({
    sources: {
      ...sources,
      open: (origin) => sources.open(origin, { picked: pickedFiles(files) }),
      async watch(_, onChange) {
        notify = onChange;
        return stop;
      },
    },
  });
  await call('open_local', { picked: pickedFiles(files) });
  expect(await call('watch_repo', {})).toEqual({ watching: true });

  const open = sources.open;
  const changed = new Promise((resolve) => {
    vi.spyOn(sources, 'open').mockImplementationOnce((...inputs) => {
      files = { 'a.txt': 'second' };
      resolve(notify());
      return open(...inputs);
    });
  });
  await Promise.all([notify(), changed]);
  expect(await call('read', { ref: 'ref://file/a.txt#L1-L1' })).toMatchObject({ content: 'second' });

  await call('remove_repo', {});
  await notify();
  expect(stop).toHaveBeenCalledOnce();
});
