/** The model in its worker. A runtime that has failed once fails from then on, so a fall-back takes a new worker. */
import { DowseError, messageOf } from '../../core/model/errors';
import type { Precision } from '../../core/vectors/deep-model';
import type { Device, Embedder } from '../../engine/ports/deep';
import { connectTo } from '../workers/rpc';
import type { Transformer } from './transformer';

export async function startEmbedder(spawn: () => Worker, wanted: Device, precision: Precision): Promise<Embedder> {
  let worker = connectTo<Transformer>(spawn());
  let isClosed = false;
  const load = () => worker.run((api) => api.load(embedder.device, precision));

  async function withFallback<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      worker.close();
      if (isClosed) throw error;
      if (embedder.device === 'wasm') {
        throw new DowseError(
          'model_failed',
          `The deep model could not run (${messageOf(error)}). Reload to try again.`,
        );
      }
      embedder.device = 'wasm';
      embedder.note = `The model runs on the CPU, because the GPU failed: ${messageOf(error)}`;
      worker = connectTo<Transformer>(spawn());
      return withFallback(() => load().then(work));
    }
  }

  const embedder = {
    device: wanted,
    note: undefined as string | undefined,
    embed: (texts: readonly string[]) => withFallback(() => worker.run((api) => api.embed([...texts]))),
    close() {
      isClosed = true;
      worker.close();
    },
  };
  await withFallback(load);
  return embedder;
}
