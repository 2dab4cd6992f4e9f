import type { Page } from '@playwright/test';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, openApp, test } from '../support/app';
import { copyOfBuild } from '../support/offline';
import { makeRepo } from '../support/repos';
import { serveFolder } from '../support/static-server';

const FILE_COUNT = 60;
const CLOSINGS = 25;

/** Enough text for several shards. Every file names its version. */
function filesAt(version: number) {
  const fileOf = (file: number) => {
    const comment = Array.from(
      { length: 150 },
      (_, line) => `# Line ${line} of the notes on part ${file}, at some length.`,
    );
    return `def step_${file}():\n    return "version ${version}"\n\n${comment.join('\n')}\n`;
  };
  return Object.fromEntries(Array.from({ length: FILE_COUNT }, (_, file) => [`part_${file}.py`, fileOf(file)]));
}

/** The versions in the files that search finds. A whole index has every file, at one version. */
async function versionsIn(call): Promise<string[]> {
  const { results } = await call('search', { query: '/version \\d+/', limit: 1000, include_content: true });
  expect(results).toHaveLength(FILE_COUNT);
  return [...new Set(results.map(({ content }) => /version (\d+)/.exec(content)[1]))];
}

async function expectWhole(call, version: number) {
  expect(await versionsIn(call)).toEqual([String(version)]);
  const { results, coverage } = await call('search', { query: 'step_7' });
  expect(results[0]).toMatchObject({ path: 'part_7.py', symbol: { name: 'step_7' }, similarity: expect.any(Number) });
  expect(coverage.complete).toBe(true);
}

/** Starts a job, and returns some time after its n-th event, or at its end. */
function runUntil(page: Page, name: string, input: object, events: number, milliseconds = 0) {
  return page.evaluate(
    ([name, input, events, milliseconds]) =>
      new Promise((resolve) => {
        window.dowse.subscribe(() => --events === 0 && setTimeout(resolve, milliseconds));
        window.dowse.call(name, input).then(resolve, resolve);
      }),
    [name, input, events, milliseconds],
  );
}

function storedKeys(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(`dowse ${location.pathname}`));
    return done(database.transaction('records').objectStore('records').getAllKeys()).finally(() => database.close());
  });
}

const hasParsed = (keys: string[]) => keys.some((key) => key.includes('/structure@'));

test('a tab that closes while it indexes leaves nothing or a whole index, and no work is redone', async ({
  context,
  site,
  git,
}) => {
  test.setTimeout(300_000);
  const url = git.add('parts', makeRepo(filesAt(0)).path);
  const random = xoroshiro128plus(1);
  const stages = new Set();
  let page = await context.newPage();
  await openApp(page, site.url);
  for (let round = 0; round < CLOSINGS; round++) {
    await runUntil(page, 'open_repo', { url }, uniformInt(random, 1, 14), uniformInt(random, 0, 30));
    await page.close();
    page = await context.newPage();
    const call = await openApp(page, site.url);
    const [stored] = (await call('list_repos')).repos;
    const keys = await storedKeys(page);
    stages.add(stored?.stage);
    await page.evaluate(() =>
      window.dowse.subscribe(({ progress }) => progress?.step === 'parse' && (window.toParse = progress.total)),
    );
    if (stored) expect(await versionsIn(call)).toEqual(['0']);
    const { repo } = await call('open_repo', { url });
    await expectWhole(call, 0);
    if (hasParsed(keys)) expect(await page.evaluate(() => window.toParse ?? 0)).toBeLessThan(FILE_COUNT);
    await call('remove_repo', { repo });
    expect(await storedKeys(page)).toEqual([]);
  }
  expect([...stages]).toEqual(expect.arrayContaining([undefined, 'searchable']));
});

test('a tab that closes while it updates leaves the old index or the new one', async ({ context, site, git }) => {
  test.setTimeout(300_000);
  const source = makeRepo(filesAt(0));
  const random = xoroshiro128plus(2);
  let page = await context.newPage();
  let call = await openApp(page, site.url);
  await call('open_repo', { url: git.add('parts', source.path) });
  await call('set_history', { action: 'off' });
  const parsedAfterCut = [];
  let version = 0;
  for (let round = 1; round <= CLOSINGS; round++) {
    const commit = source.commit(filesAt(round));
    await runUntil(page, 'update_repo', {}, uniformInt(random, 1, 12), uniformInt(random, 0, 30));
    await page.close();
    page = await context.newPage();
    call = await openApp(page, site.url);
    if ((await call('list_repos')).repos[0].commit === commit) version = round;
    await expectWhole(call, version);
    const { parsed } = await call('update_repo');
    if (version < round) parsedAfterCut.push(parsed);
    await expectWhole(call, (version = round));
  }
  expect(Math.min(...parsedAfterCut)).toBeLessThan(FILE_COUNT);
});

test('with no room left, an update fails with its cause, and works once there is room', async ({
  page,
  context,
  site,
  git,
}) => {
  const session = await context.newCDPSession(page);
  const setQuota = (quotaSize?: number) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
  await setQuota(2_000_000);
  const call = await openApp(page, site.url);
  const source = makeRepo(filesAt(0));
  await call('open_repo', { url: git.add('parts', source.path) });

  const random = xoroshiro128plus(3);
  const noise = () => Array.from({ length: 80_000 }, () => uniformInt(random, 0, 2 ** 40).toString(36)).join('\n');
  source.commit({ ...filesAt(1), 'a.txt': noise(), 'b.txt': noise() });
  await expect(call('update_repo')).rejects.toMatchObject({ code: 'storage_full' });
  await expectWhole(call, 0);
  await setQuota();
  await call('update_repo');
  await expectWhole(call, 1);
});

for (const name of ['engine', 'indexer']) {
  test(`when the ${name} worker is killed, the index is still finished`, async ({ page, call, git }) => {
    const url = git.add('parts', makeRepo(filesAt(0)).path);
    await call('open_repo', { url, until: 'searchable' });
    const doomed = page.workers().filter((worker) => worker.url().includes(`/${name}-`));
    expect(doomed).not.toEqual([]);
    for (const worker of doomed)
      await Promise.all([worker.waitForEvent('close'), worker.evaluate('close()').catch(() => {})]);
    await expect(() => call('open_repo', { url })).toPass();
    await expectWhole(call, 0);
  });
}

test('a file that makes a grammar abort is listed as partly parsed, and costs nothing else', async ({ page, git }) => {
  // The parser asks for its text from within WebAssembly, so an error there unwinds it as an abort does.
  const trap = `const { slice } = String.prototype;
    String.prototype.slice = function (...bounds) {
      if (this.startsWith('# trap') && /wasm/.test(new Error().stack)) throw new WebAssembly.RuntimeError('Aborted()');
      return slice.apply(this, bounds);
    };`;
  const build = copyOfBuild();
  build.change(
    build.paths.find((path) => /indexer-.*\.js$/.test(path)),
    (script) => `{${trap}}${script}`,
  );
  const site = await serveFolder(build.folder);
  const call = await openApp(page, site.url);
  const url = git.add('parts', makeRepo({ ...filesAt(0), 'part_30_bad.py': '# trap\ndef zeppelin(): pass\n' }).path);
  expect(await call('open_repo', { url })).toMatchObject({ partly_parsed: ['part_30_bad.py'] });
  expect((await call('search', { query: 'zeppelin' })).results[0].path).toBe('part_30_bad.py');
  await expectWhole(call, 0);
  await site.close();
});

test('two tabs that add one repository clone it once', async ({ context, site, call, git }) => {
  const url = git.add('parts', makeRepo(filesAt(0)).path);
  const other = await openApp(await context.newPage(), site.url);
  const opened = await Promise.all([call, other].map((each) => each('open_repo', { url, until: 'searchable' })));
  expect(opened[0]).toEqual(opened[1]);
  expect(git.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  await other('open_repo', { url });
  await expectWhole(other, 0);
});

test('what one tab removes while another indexes it does not come back', async ({ page, context, site, call, git }) => {
  const url = git.add('parts', makeRepo(filesAt(0)).path);
  const other = await openApp(await context.newPage(), site.url);
  const { repo } = await call('open_repo', { url, until: 'searchable' });
  await other('remove_repo', { repo });
  await expect.poll(() => call('list_repos')).toEqual({ repos: [] });
  await openApp(page, site.url);
  expect(await call('list_repos')).toEqual({ repos: [] });
  expect(await storedKeys(page)).toEqual([]);
});
