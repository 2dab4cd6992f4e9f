/** The GPU's paths against the CPU's, on Chromium's software adapter, which every machine has. */
import { expect, test } from '@playwright/test';
import { SITE_FOLDER } from '../../src/core/vectors/deep-model';
import { CHROMIUM } from '../support/chromium';
import { addProbe, siteWithModel } from '../support/gpu/site';
import { serveFolder } from '../support/static-server';

test.use({ launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, '--use-webgpu-adapter=swiftshader'] } });

let site;

test.beforeAll(async () => {
  const folder = await siteWithModel(['fp32']);
  await addProbe(folder);
  site = await serveFolder(folder);
});
test.afterAll(() => site.close());
test.beforeEach(({ page }) => page.goto(`${site.url}assets/probe.html`));

test("the scan's first pass is the same on the GPU, for sets of any size", async ({ page }) => {
  const [gpu, cpu] = await page.evaluate(async () => {
    const { probe } = window;
    const sets = probe.randomSets([1, 0, 127, 128, 129, 5000], 256);
    const query = probe.probeOf(probe.randomVector(256));
    const passes = [await probe.gpuFirstPass(await probe.openDevice()), probe.cpuFirstPass];
    return Promise.all(passes.map(async (pass) => (await pass(sets, query)).map(String)));
  });
  expect(gpu).toEqual(cpu);
  expect(new Set(cpu[5].split(',')).size).toBeGreaterThan(10);
});

test('a scan that the GPU has won gives the same results before and after the device is lost', async ({ page }) => {
  const { expected, answers, passes } = await page.evaluate(async () => {
    const { probe } = window;
    const sets = probe.randomSets([40_000], 256);
    const query = probe.randomVector(256);
    const device = await probe.openDevice();
    const onGpu = await probe.gpuFirstPass(device);
    const raceOver = Promise.withResolvers();
    const passes = [];
    let rounds = 0;
    let isRacing = true;
    // A software adapter would lose the race, so its rounds take no time.
    const scan = probe.createScan(async () => async (...input) => {
      if (isRacing) {
        if (rounds++ === 0) setTimeout(raceOver.resolve);
        return [];
      }
      const pass = onGpu(...input);
      passes.push(await pass.then(() => 'answered').catch(() => 'failed'));
      return pass;
    });
    const answers = [await scan(sets, query, 10)];
    await raceOver.promise;
    isRacing = false;
    answers.push(await scan(sets, query, 10));
    device.destroy();
    answers.push(await scan(sets, query, 10), await scan(sets, query, 10));
    return { expected: probe.nearest(sets, query, 10), answers, passes };
  });
  expect(passes).toEqual(['answered', 'failed']);
  expect(answers).toEqual([expected, expected, expected, expected]);
});

test("the model's vector on WebGPU equals the one on the CPU, to which a lost device falls back", async ({ page }) => {
  const [onGpu, afterLoss] = await page.evaluate(async () => {
    const { probe } = window;
    const spawn = () => new Worker('deep.js', { type: 'module' });
    await probe.deepModel(spawn).install({ from: 'site' }, () => {}, new AbortController().signal);
    const embedder = await probe.startEmbedder(spawn, 'webgpu', 'fp32');
    const embed = async () => {
      const [vector] = await embedder.embed(['close the socket']);
      return { vector: [...vector], device: embedder.device, note: embedder.note };
    };
    const onGpu = await embed();
    new BroadcastChannel('lose-gpu').postMessage('');
    return [onGpu, await embed()];
  });
  expect(onGpu).toMatchObject({ device: 'webgpu', note: undefined });
  expect(afterLoss).toMatchObject({ device: 'wasm', note: expect.stringContaining('the GPU failed') });
  expect(onGpu.vector.reduce((sum, value, column) => sum + value * afterLoss.vector[column], 0)).toBeGreaterThan(
    0.9999,
  );
});

test('a hub that lacks a file, or gives other bytes, installs nothing', async ({ page }) => {
  const outcomes = await page.evaluate(
    async (hubs) => {
      const outcomes = [];
      for (const hub of hubs) {
        const model = window.probe.deepModel(undefined, hub);
        const installing = model.install({ from: 'hub' }, () => {}, new AbortController().signal);
        outcomes.push([await installing.catch((error) => error.message), (await model.offer()).bytes > 0]);
      }
      return outcomes;
    },
    [site.url + SITE_FOLDER, `${site.url}assets/probe.html?`],
  );
  expect(outcomes).toEqual([
    [expect.stringContaining('answered 404 for onnx/model_quantized.onnx'), true],
    [expect.stringContaining('model_quantized.onnx is cut short, changed'), true],
  ]);
});
