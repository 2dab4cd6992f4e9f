import { expect, openApp, test } from '../support/app';
import { makeRepo } from '../support/repos';
import { SHOP } from '../support/shop';

test('a clone is searched, and found again after a reload with nothing fetched, parsed or embedded', async ({
  call,
  git,
  site,
  page,
}) => {
  const source = makeRepo(SHOP);
  const url = git.add('team/shop', source.path);
  const opened = await call('open_repo', { url, until: 'history' });
  expect(opened).toMatchObject({
    commit: source.git('rev-parse', 'HEAD'),
    files: Object.keys(SHOP).length,
    skipped: [],
  });
  const before = await call('search', { query: 'how are refunds issued', include_content: true });
  expect(before.results[0]).toMatchObject({ path: 'src/refunds.py', method: 'hybrid' });
  expect(before.coverage.complete).toBe(true);

  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  git.requests.length = 0;
  await openApp(page, site.url);
  expect(await call('open_repo', { url })).toEqual(opened);
  expect(await call('search', { repo: 'shop', query: 'how are refunds issued', include_content: true })).toEqual(
    before,
  );
  expect(git.requests).toEqual([]);
  expect(workers).toEqual([expect.stringContaining('/engine-')]);

  await call('remove_repo', { repo: opened.repo });
  expect(await call('list_repos')).toEqual({ repos: [] });
});

test('a tag and a sub-folder choose what is indexed, and paths start at the top', async ({ call, git }) => {
  const source = makeRepo(SHOP);
  source.git('tag', 'v1');
  source.commit({ 'docs/later.md': 'Later' });
  await call('open_repo', { url: git.add('shop', source.path), ref: 'v1', root: 'docs', until: 'searchable' });
  expect((await call('list_files')).files.map(({ path }) => path)).toEqual(['docs/refunds.md', 'docs/shipping.rst']);
});

test('scanners share a large repository, and a scan can be given up', async ({ call, git, page }) => {
  const filler = 'plain words fill this line\n'.repeat(36_000);
  const files = Array.from({ length: 12 }, (_, at) => [`part${at}.txt`, `${filler}${'\n'.repeat(at)}<${at}>\n`]);
  await call('open_repo', { url: git.add('large', makeRepo(Object.fromEntries(files)).path), until: 'searchable' });
  const query = '/<\\d+>/';

  const givenUp = await page.evaluate((query) => {
    const controller = new AbortController();
    const searching = window.dowse.call('search', { query }, { signal: controller.signal });
    controller.abort();
    return searching.catch(({ code }) => code);
  }, query);
  expect(givenUp).toBe('cancelled');

  const { results } = await call('search', { query, limit: 20 });
  expect(Object.fromEntries(results.map(({ path, match_lines }) => [path, match_lines]))).toEqual(
    Object.fromEntries(files.map(([path], at) => [path, [36_001 + at]])),
  );
});

test('a pattern that would run for ever is refused, and the next query works', async ({ call, git }) => {
  await call('open_repo', { url: git.add('run', makeRepo({ 'run.txt': `${'a'.repeat(80)}!\n` }).path) });
  await expect(call('search', { query: '/(a+)+$/' })).rejects.toMatchObject({ code: 'slow_query' });
  expect((await call('search', { query: '/a+!/' })).results).toMatchObject([{ path: 'run.txt', match_lines: [1] }]);
});
