/** The deep tier's order of work. The browser tests run the real model; here the word table stands in, and counts. */
import { expect, test } from 'vitest';
import { DowseError } from '../../../src/core/model/errors';
import { DEEP_MODEL } from '../../../src/core/vectors/deep-model';
import { embedText } from '../../../src/core/vectors/embed';
import { isKnownAnswer } from '../../../src/core/vectors/known-answer';
import { engineWith, pickedFiles, testEngine } from '../../support/engine';

const FILES = {
  'refund.py':
    '# Copyright the authors.\n\n\ndef issue_refund(order):\n    """Pays the buyer back."""\n    handle(order)\n',
  'draw.py': 'def draw_circle(radius):\n    handle(radius)\n',
  'wait.py': 'def wait_for(seconds):\n    handle(seconds)\n',
};

function countingModel(device = 'wasm') {
  const model = {
    texts: [] as string[],
    enabled: false,
    /** Runs before each call of the model. */
    before: async () => {},
    isEnabled: async () => model.enabled,
    setEnabled: async (enabled) => void (model.enabled = enabled),
    offer: async () => ({ bytes: 0, on_site: false }),
    async start() {
      const table = await testEngine().ports.table();
      async function embed(texts) {
        await model.before();
        model.texts.push(...texts);
        return texts
          .map((text) => embedText(table, text))
          .map((vector) => Float32Array.from({ length: DEEP_MODEL.width }, (_, column) => vector[column] ?? 0));
      }
      return { device, embed, close() {} };
    },
  };
  return model;
}

const enable = (call) => call('deep_model', { action: 'enable', wait: true });
const isDeep = ({ reasons }) => reasons.some(({ signal }) => signal === 'deep');

test('a CPU reads one card for each file: its path, its own words and its names', async () => {
  const deep = countingModel();
  await enable((await engineWith(FILES, { deep })).call);
  expect(deep.texts).toEqual(['draw. draw circle', 'refund. pays the buyer back. issue refund', 'wait. wait for']);
});

test('a GPU reads the passages after the cards, and a search waits for its query', async () => {
  const deep = countingModel('webgpu');
  const { call } = await engineWith(FILES, { deep });
  await enable(call);
  expect(deep.texts.slice(3)).toEqual([
    expect.stringContaining('handle radius'),
    expect.any(String),
    expect.any(String),
  ]);
  const { results, coverage } = await call('search', { query: 'handle a refund' });
  expect([isDeep(results[0]), coverage.complete]).toEqual([true, true]);
});

test('an update embeds only what changed or moved', async () => {
  const deep = countingModel();
  const { call } = await engineWith(FILES, { deep });
  await enable(call);
  deep.texts.length = 0;
  const changed = { 'refund.py': FILES['refund.py'], 'paint.py': FILES['draw.py'], 'wait.py': 'def pause(): pass\n' };
  await call('update_repo', { picked: pickedFiles(changed) });
  await call('search', { query: '"handle"', mode: 'keyword' });
  await call('deep_model', { wait: true });
  expect(deep.texts).toEqual(['paint. draw circle', 'wait. pause']);
});

test('a model that fails halfway is reported, and the next visit does only the rest', async () => {
  const deep = countingModel();
  deep.before = async () => {
    if (deep.texts.length === 2) throw new DowseError('model_failed', 'Out of memory.');
  };
  const { call, ports } = await engineWith(FILES, { deep });
  expect(await enable(call)).toMatchObject({ state: 'failed', error: 'Out of memory.' });
  const { results, coverage } = await call('search', { query: 'handle' });
  expect(results).toHaveLength(3);
  expect(coverage.unavailable).toMatchObject([{ part: 'deep', message: expect.stringContaining('Out of memory') }]);

  deep.before = async () => {};
  const later = testEngine({ deep, store: ports.store });
  await later.engine.repo(undefined);
  expect(await later.call('deep_model', { wait: true })).toMatchObject({ state: 'ready' });
  expect(deep.texts).toHaveLength(3);
});

test('a search does not wait for a CPU, and tells when there is a better answer', async () => {
  const deep = countingModel();
  const { call, engine } = await engineWith(FILES, { deep });
  await enable(call);
  let finish;
  deep.before = () => new Promise((resolve) => (finish = resolve));
  const first = await call('search', { query: 'handle a refund' });
  expect([first.results.some(isDeep), first.coverage.complete]).toEqual([false, false]);

  const changed = new Promise((resolve) => engine.events.subscribe(resolve));
  finish();
  expect(await changed).toMatchObject({ type: 'changed' });
  const second = await call('search', { query: 'handle a refund' });
  expect([isDeep(second.results[0]), second.coverage.complete]).toEqual([true, true]);
});

test('removing a repository deletes its deep vectors', async () => {
  const { call, ports } = await engineWith(FILES, { deep: countingModel() });
  await enable(call);
  expect((await ports.store.keys('')).join()).toContain('/deep@');
  await call('remove_repo');
  expect(await ports.store.keys('')).toEqual([]);
});

test.each([0, 0.05, NaN])('vectors filled with %s are not the known answer', (value) => {
  const vector = new Float32Array(DEEP_MODEL.width).fill(value);
  expect(isKnownAnswer([vector, vector])).toBe(false);
});
