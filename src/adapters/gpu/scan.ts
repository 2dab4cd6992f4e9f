/**
 * Runs each scan on the device that is quicker for its size. A round trip to a GPU costs a millisecond or more, and
 * how much depends on the browser and the driver, so the two are raced on the real vectors, between queries.
 */
import { probeOf, rescore, type Probe, type Scan } from '../../core/vectors/nearest';
import type { Vectors } from '../../core/vectors/vectors';
import { hardwareAdapter } from './adapter';
import { cpuFirstPass, gpuFirstPass, type FirstPass } from './first-pass';

/** The CPU is through fewer words of signs than this before any GPU has answered, so none is woken. */
const MIN_WORDS = 2 ** 18;
const RACE_DELAY_MS = 500;
const RACE_ROUNDS = 7;

async function openHardware(): Promise<FirstPass | undefined> {
  const adapter = await hardwareAdapter();
  return adapter && gpuFirstPass(await adapter.requestDevice());
}

export async function medianTime(rounds: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[rounds >> 1];
}

export function createScan(openGpu = openHardware): Scan {
  let opening: Promise<FirstPass | undefined> | undefined;
  /** By the power of two of the input's size. The CPU holds a size until the GPU has won it. */
  const winners = new Map<number, FirstPass>();

  async function race(sizeClass: number, sets: readonly Vectors[], probe: Probe): Promise<void> {
    const gpu = await (opening ??= openGpu());
    const timeOf = (firstPass: FirstPass) => medianTime(RACE_ROUNDS, () => firstPass(sets, probe));
    if (gpu && (await timeOf(gpu)) < (await timeOf(cpuFirstPass))) winners.set(sizeClass, gpu);
  }

  /** Results are the same on the CPU, so a failure of the GPU is no concern of the user's. */
  function giveUpGpu(error: unknown): void {
    console.warn('The vector scan stays on the CPU.', error);
    opening = Promise.resolve(undefined);
    winners.clear();
  }

  return async (sets, query, count, allowed) => {
    const probe = probeOf(query);
    const words = sets.reduce((sum, vectors) => sum + vectors.signs.length, 0);
    const sizeClass = Math.floor(Math.log2(words));
    if (words >= MIN_WORDS && !winners.has(sizeClass)) {
      winners.set(sizeClass, cpuFirstPass);
      setTimeout(() => race(sizeClass, sets, probe).catch(giveUpGpu), RACE_DELAY_MS);
    }
    const firstPass = winners.get(sizeClass) ?? cpuFirstPass;
    const distances = await firstPass(sets, probe).catch((error) => {
      giveUpGpu(error);
      return cpuFirstPass(sets, probe);
    });
    return rescore(sets, distances, query, count, allowed);
  };
}
