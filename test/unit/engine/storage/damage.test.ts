import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { onlyTab } from '../../../../src/adapters/store/memory';
import { engineWith, pickedFiles } from '../../../support/engine';
import { answersOf, browserProfile, SHOP } from '../../../support/stored';

const picked = pickedFiles(SHOP);
let expected;

beforeAll(async () => {
  expected = await answersOf((await engineWith(SHOP)).call);
});

async function storedShop() {
  const profile = await browserProfile();
  await profile.visit().call('open_local', { picked });
  const keys = await profile.store.keys('');
  return { ...profile, keys, keyOf: (name: string) => keys.find((key) => key.split('/')[2].split('@')[0] === name)! };
}

const heals = (call) =>
  vi.waitFor(async () => expect(await answersOf(call)).toEqual(expected), { timeout: 20_000, interval: 10 });
const stateOf = async (call) => (await call('storage')).repos[0].state;

const HARMS = {
  missing: (raw, key) => raw.delete('records', key),
  'of another type': (raw, key) => raw.put('records', 'rubbish', key),
  'cut short': async (raw, key) => {
    const record = await raw.get('records', key);
    await raw.put('records', record.slice?.(1) ?? Object.fromEntries(Object.entries(record).slice(1)), key);
  },
};

describe.each(Object.entries(HARMS))('a record that is %s', (_, harm) => {
  const DERIVED = ['tokens', 'postings', 'spellings', 'traits', 'structure', 'names', 'vectors', 'graph', 'summary'];

  test.each(DERIVED)('is remade unasked: %s', async (name) => {
    const { raw, visit, keyOf } = await storedShop();
    await harm(raw, keyOf(name));
    await heals(visit().call);
  });

  test('is remade when an update needs it: links', async () => {
    const { raw, visit, keyOf } = await storedShop();
    await harm(raw, keyOf('links'));
    const { call } = visit();
    await call('update_repo', { picked: pickedFiles({ ...SHOP, 'empty.txt': '' }) });
    expect((await answersOf(call)).callers).toEqual(expected.callers);
  });

  test.each(['snapshot', 'catalogue', 'text-0'])('is reported, and an update rebuilds it: %s', async (name) => {
    const { raw, visit, keyOf } = await storedShop();
    await harm(raw, keyOf(name));
    const { call } = visit();
    await expect(answersOf(call)).rejects.toMatchObject({ code: 'damaged_index' });
    expect(await stateOf(call)).toBe('damaged');

    await call('update_repo', { picked });
    expect(await stateOf(call)).toBe('whole');
    expect(await answersOf(visit().call)).toEqual(expected);
  });
});

test.each([
  ['its shards', (manifest) => ({ ...manifest, shards: 7 })],
  ['all but its id', ({ repo }) => ({ repo })],
])('a manifest that has lost %s is listed as damaged, and can be removed', async (_, harm) => {
  const { raw, visit, store } = await storedShop();
  await raw.put('manifests', harm((await raw.getAll('manifests'))[0]));
  const { call } = visit();
  expect(await stateOf(call)).toBe('damaged');
  await expect(call('search', { query: 'refund' })).rejects.toMatchObject({ code: 'damaged_index' });
  await call('remove_repo');
  await call('discard_unfinished');
  expect(await store.keys('')).toEqual([]);
});

describe('an index from another release', () => {
  /** Gives the records of some parts the keys that another version of their code would have. */
  async function age({ store, keys }, parts: RegExp) {
    const aged = keys.filter((key) => parts.test(key));
    await store.put(new Map(aged.map((key) => [`${key}-other`, { of: 'another shape' }])));
    await store.delete(aged);
    expect(aged).not.toEqual([]);
  }

  test.each([
    ['words', /@/],
    ['extractor', /structure|links|vectors|graph|summary/],
    ['table', /vectors/],
    ['graph', /graph|summary/],
  ])('with another version of the %s answers at once, and is remade without its source', async (_, parts) => {
    const shop = await storedShop();
    await age(shop, parts);
    const { call } = shop.visit();
    expect((await call('search', { query: 'issue_refund' })).results[0].path).toBe('src/refund.py');
    await heals(call);
    await vi.waitFor(async () => expect(await shop.store.keys('')).toEqual(shop.keys));
  });

  test("keeps that release's records while a tab of it is open", async () => {
    const shop = await storedShop();
    await age(shop, /vectors/);
    const { call } = shop.visit({ tabs: { ...onlyTab(), hasOtherRelease: async () => true } });
    await call('open_local', { picked });
    expect(await shop.store.keys('')).toEqual(expect.arrayContaining([`${shop.keyOf('vectors')}-other`]));
  });

  // The fixture is the first release's database, without its derived records. Never write it again.
  test('of format 1 opens', async () => {
    const { raw, visit } = await browserProfile();
    for (const [store, value, key] of deserialize(readFileSync('test/fixtures/format-1.store'))) {
      await raw.put(store, value, key);
    }
    await heals(visit().call);
  });

  test('of a newer format is refused and left untouched', async () => {
    const { raw, visit, store, dump } = await storedShop();
    const [{ repo, family, origin }] = await raw.getAll('manifests');
    await raw.put('manifests', { format: 2, repo, family, origin, parts: 'elsewhere' });
    await store.put(new Map([['a key of another form', 'kept']]));
    const before = await dump();

    const { call } = visit();
    for (const [tool, input] of [
      ['search', { query: 'refund' }],
      ['update_repo', { picked }],
      ['open_local', { picked }],
      ['export_repo', {}],
    ]) {
      await expect(call(tool, input)).rejects.toMatchObject({ code: 'newer_format' });
    }
    expect(await stateOf(call)).toBe('newer');
    const other = await call('open_local', { picked: pickedFiles({ 'a.txt': 'other' }, 'other') });
    await call('remove_repo', { repo: other.repo });
    await call('discard_unfinished');
    expect(await dump()).toEqual(before);
  });
});
