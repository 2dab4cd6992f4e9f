/** Runs in a page of the built app, and reaches the adapters that the tools hide. */
import { startEmbedder } from '../../../src/adapters/deep/embedder';
import { deepModel } from '../../../src/adapters/deep/model';
import { shelve } from '../../../src/adapters/deep/shelf';
import { anyAdapter } from '../../../src/adapters/gpu/adapter';
import { cpuFirstPass, gpuFirstPass } from '../../../src/adapters/gpu/first-pass';
import { createScan, medianTime } from '../../../src/adapters/gpu/scan';
import { filesOf, SITE_FOLDER, type Precision } from '../../../src/core/vectors/deep-model';
import { nearest, probeOf } from '../../../src/core/vectors/nearest';
import { emptyVectors, setRow, toUnitLength } from '../../../src/core/vectors/vectors';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const random = xoroshiro128plus(1);

function randomVector(width: number): Float32Array {
  return toUnitLength(new Float32Array(width).map(() => uniformFloat32(random) - 0.5));
}

/** Rows repeat after a while, so that a million are quick to make. */
function randomSets(counts: number[], width: number) {
  const pool = Array.from({ length: 1009 }, () => randomVector(width));
  let made = 0;
  return counts.map((count) => {
    const vectors = emptyVectors(count, width);
    for (let row = 0; row < count; row++) setRow(vectors, row, pool[made++ % pool.length]);
    return vectors;
  });
}

/** On any adapter, the software one included. */
async function openDevice(): Promise<GPUDevice> {
  return (await anyAdapter())!.requestDevice();
}

/** The product stores only the weights that suit the device. */
async function shelveFromSite(precision: Precision): Promise<void> {
  for (const { path } of filesOf(precision))
    await shelve(path, await (await fetch(`../${SITE_FOLDER}${path}`)).arrayBuffer());
}

const probe = {
  cpuFirstPass,
  gpuFirstPass,
  createScan,
  medianTime,
  nearest,
  probeOf,
  startEmbedder,
  deepModel,
  randomVector,
  randomSets,
  openDevice,
  shelveFromSite,
};

declare global {
  interface Window {
    probe: typeof probe;
  }
}

window.probe = probe;
