/** These run in the page of `probe.ts`. Times are medians, in milliseconds. */

export async function measureScan() {
  const { probe } = window;
  const onGpu = await probe.gpuFirstPass(await probe.openDevice());
  const rows = [];
  for (const shards of [4, 32, 128, 400]) {
    const sets = probe.randomSets(Array(shards).fill(2500), 256);
    const query = probe.probeOf(probe.randomVector(256));
    const cpu = await probe.medianTime(21, () => probe.cpuFirstPass(sets, query));
    const gpu = await probe.medianTime(21, () => onGpu(sets, query));
    rows.push({ passages: shards * 2500, cpu: Number(cpu.toFixed(1)), gpu: Number(gpu.toFixed(1)) });
  }
  return rows;
}

export async function measureModel(hasGpu: boolean) {
  const { probe } = window;
  const card =
    'http client connection pool. reuses idle sockets for later requests. acquire, release, close idle. '.repeat(5);
  const settings = [
    ['wasm', 'q8', 1],
    ['wasm', 'fp32', 1],
    ['webgpu', 'q8', 32],
    ['webgpu', 'fp32', 32],
  ] as const;
  const rows = [];
  for (const [device, precision, batch] of settings.filter(([device]) => hasGpu || device === 'wasm')) {
    await probe.shelveFromSite(precision);
    const started = performance.now();
    const embedder = await probe.startEmbedder(() => new Worker('deep.js', { type: 'module' }), device, precision);
    const load = Math.round(performance.now() - started);
    const query = await probe.medianTime(11, () => embedder.embed(['how are idle connections closed']));
    const cards = await probe.medianTime(5, () => embedder.embed(Array(batch).fill(card)));
    rows.push({
      device: embedder.device,
      precision,
      load,
      query: Math.round(query),
      cardsPerSecond: Math.round((1000 * batch) / cards),
      note: embedder.note ?? '',
    });
    embedder.close();
  }
  return rows;
}
