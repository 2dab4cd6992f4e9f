import fc from 'fast-check';
import { afterAll, afterEach, expect, test } from 'vitest';
import { historyReader } from '../../../src/adapters/history/reader';
import { memoryStore } from '../../../src/adapters/store/memory';
import { testEngine } from '../../support/engine';
import { startGitServer } from '../../support/git-server';
import { makeRepo, type Files } from '../../support/repos';

const git = await startGitServer();
afterAll(() => git.close());
afterEach(() => void (git.fault = undefined));

const NAMES = ['refund', 'invoice', 'ship', 'restock'];
const PATHS = [...NAMES.map((name) => `shop/${name}.py`), 'shop/old/ship.py', 'notes/ship.md', 'notes/copy.txt'];
const QUERIES = ['refund an order', 'ship', '/def \\w+_order/', '"return"', 'restok'];

function moduleOf(name: string, callee: string): string {
  const body = `    """Will ${name} an order."""\n    return ${callee}_order(order)\n`;
  return `from shop.${callee} import ${callee}_order\n\n\ndef ${name}_order(order):\n${body}`;
}

const FIRST: Files = {
  'README.md': '# Shop',
  ...Object.fromEntries(NAMES.map((name, at) => [`shop/${name}.py`, moduleOf(name, NAMES.at(at - 1)!)])),
};

/** All that the tools say of a repository, less the id that differs between two URLs. */
async function answersOf(call, repo: string) {
  const listing = await call('list_files', { repo });
  const answers = [listing, await call('map', { repo })];
  for (const query of QUERIES) answers.push(await call('search', { repo, query, limit: 50, include_content: true }));
  for (const { path } of listing.files) {
    answers.push(await call('impact', { repo, path, depth: 5 }), await call('cochange', { repo, path }));
    if (path.endsWith('.py')) answers.push(await call('context', { repo, symbol: `${path}:1` }));
  }
  const { definitions } = await call('query', { repo, query: 'order' });
  for (const { uid } of definitions) answers.push(await call('context', { repo, symbol: uid }));
  return JSON.parse(JSON.stringify(answers).replaceAll(repo, ''));
}

const path = fc.constantFrom(...PATHS);
const name = fc.constantFrom(...NAMES);
const edit = fc.oneof(
  fc.record({ write: path, content: fc.tuple(name, name).map((names) => moduleOf(...names)) }),
  fc.record({ write: path, content: fc.constantFrom(null, '', '\0binary') }),
  fc.record({ write: path, copyOf: path, isMove: fc.boolean() }),
);
const push = fc.record({ isForced: fc.boolean(), edits: fc.array(edit, { minLength: 1, maxLength: 4 }) });

test('after any pushes, an updated index answers as a fresh one does', async () => {
  let runs = 0;
  const property = fc.asyncProperty(fc.array(push, { minLength: 3, maxLength: 4 }), async (pushes) => {
    const source = makeRepo(FIRST);
    const states = [FIRST];
    const url = git.add(`random${runs++}/shop`, source.path);
    const { call } = testEngine({ history: historyReader() });
    const { repo } = await call('open_repo', { url });

    for (const { isForced, edits } of pushes) {
      if (isForced && states.length > 1) {
        source.git('reset', '--hard', 'HEAD~');
        states.pop();
      }
      const files = { ...states.at(-1) };
      for (const { write, content, copyOf, isMove } of edits) {
        const copy = files[copyOf];
        if (isMove) files[copyOf] = null;
        files[write] = copy ?? content ?? null;
      }
      states.push(files);
      const commit = source.commit(files);
      expect(await call('update_repo', {})).toMatchObject({ commit });
    }

    await call('open_repo', { url, until: 'history' });
    const fresh = testEngine({ history: historyReader() });
    const opened = await fresh.call('open_repo', { url: git.add(`fresh${runs}/shop`, source.path), until: 'history' });
    const unnamed = (answers) => JSON.parse(JSON.stringify(answers).replace(/(random|fresh)\d+\//g, ''));
    expect(unnamed(await answersOf(call, repo))).toEqual(unnamed(await answersOf(fresh.call, opened.repo)));
  });
  await fc.assert(property, { seed: 5, numRuns: 8, endOnFailure: true });
});

test('an update counts its files, and parses only new content', async () => {
  const source = makeRepo(FIRST);
  const { call } = testEngine();
  await call('open_repo', { url: git.add('counted', source.path) });
  const moved = { 'shop/ship.py': null, 'shop/send.py': FIRST['shop/ship.py'] };
  source.commit({ ...moved, 'README.md': null, 'shop/refund.py': moduleOf('refund', 'invoice') });
  expect(await call('update_repo', {})).toMatchObject({ added: 1, changed: 1, removed: 2, parsed: 1 });
  expect(await call('update_repo', {})).toMatchObject({ added: 0, changed: 0, removed: 0, parsed: 0 });
});

test('a second branch stores only the text that differs, and outlives the first', async () => {
  const source = makeRepo(FIRST);
  source.git('switch', '--quiet', '--create', 'next');
  source.commit({ 'README.md': '# The next shop' });
  source.git('switch', '--quiet', 'main');
  const url = git.add('branched', source.path);
  const records = new Map();
  const texts = () => [...records].flatMap(([key, page]) => (key.includes('/text-') ? page : [])).sort();
  const { call } = testEngine({ store: memoryStore(new Map(), records) });

  const main = await call('open_repo', { url });
  const next = await call('open_repo', { url, ref: 'next' });
  expect(texts()).toEqual([...Object.values(FIRST), '# The next shop'].sort());
  const answers = await answersOf(call, next.repo);
  await call('remove_repo', { repo: main.repo });
  expect(await answersOf(call, next.repo)).toEqual(answers);
});

test('the old index answers during an update, and is whole after one that fails or is cancelled', async () => {
  const source = makeRepo(FIRST);
  const store = memoryStore();
  let beforePut = async (keys: string[]): Promise<unknown> => keys;
  const put = (records) => beforePut([...records.keys()]).then(() => store.put(records));
  const { call } = testEngine({ store: { ...store, put } });
  const { repo } = await call('open_repo', { url: git.add('failing', source.path) });
  const stateOf = async () => [await call('list_repos', {}), await answersOf(call, repo)];
  const [before, keys] = [await stateOf(), await store.keys('')];
  const commit = source.commit({ 'shop/ship.py': null, 'shop/refund.py': moduleOf('repay', 'invoice') });

  async function expectWhole(code: string) {
    await expect(call('update_repo', {})).rejects.toMatchObject({ code });
    expect(await stateOf()).toEqual(before);
    expect(await store.keys('')).toEqual(keys);
  }
  for (const fault of ['drop', 'corrupt', 500] as const) {
    git.fault = fault;
    await expectWhole('download_failed');
  }
  git.fault = undefined;
  for (const part of ['catalogue', 'structure', 'graph']) {
    const isReached = (written: string[]) => written.some((key) => key.includes(`/${part}`));
    beforePut = async (written) => isReached(written) && Promise.reject(new Error('The disk failed'));
    await expectWhole('internal');
    let during;
    beforePut = async (written) => {
      if (!isReached(written)) return;
      during = await stateOf();
      void call('cancel', { repo });
      await new Promise(setImmediate);
    };
    await expectWhole('cancelled');
    expect(during).toEqual(before);
  }

  beforePut = async () => {};
  expect(await call('update_repo', {})).toMatchObject({ commit, changed: 1, removed: 1 });
  expect((await call('search', { query: 'repay_order' })).results[0].path).toBe('shop/refund.py');
});
