/** The deep model through transformers.js. It reads only the stored files and this site's own runtime. */
import { env, pipeline, type FeatureExtractionPipeline } from '@huggingface/transformers';
import gpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.jspi.mjs?url';
import gpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.jspi.wasm?url';
import cpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import cpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { DEEP_MODEL, type Precision } from '../../core/vectors/deep-model';
import { isKnownAnswer, KNOWN_TEXTS } from '../../core/vectors/known-answer';
import type { Device } from '../../engine/ports/deep';
import { shelve, take } from './shelf';

export type Transformer = ReturnType<typeof createTransformer>;

const RUNTIMES = {
  webgpu: { script: gpuScript, binary: gpuBinary },
  wasm: { script: cpuScript, binary: cpuBinary },
};

/** Kept beside the model so that it runs offline, until a release brings another. */
async function runtimeBinary(device: Device): Promise<ArrayBuffer> {
  const url = RUNTIMES[device].binary;
  const [stored, storedUrl] = await Promise.all([take(device), take(`${device}-url`)]);
  if (stored && (await storedUrl?.text()) === url) return stored.arrayBuffer();
  const bytes = await (await fetch(url)).arrayBuffer();
  if (!WebAssembly.validate(bytes)) throw new Error(`${url} is missing on this site`);
  await shelve(device, bytes);
  await shelve(`${device}-url`, url);
  return bytes;
}

async function configure(device: Device): Promise<void> {
  const storedFile = async (path: string | URL) =>
    (await take(String(path).split(`${DEEP_MODEL.name}/`)[1])) ?? new Response(null, { status: 404 });
  Object.assign(env, {
    allowLocalModels: true,
    allowRemoteModels: false,
    useBrowserCache: false,
    useWasmCache: false,
    fetch: storedFile,
  });
  Object.assign(env.backends.onnx.wasm!, {
    wasmPaths: { mjs: RUNTIMES[device].script },
    wasmBinary: await runtimeBinary(device),
  });
}

/** A run on a lost device may never end. */
async function lossOfGpu(): Promise<never> {
  const device: GPUDevice = await env.backends.onnx.webgpu!.device;
  const { message } = await device.lost;
  throw new Error(`its device was lost (${message})`);
}

export function createTransformer() {
  let extract: FeatureExtractionPipeline | undefined;
  let loss: Error | undefined;
  let interrupt: ((error: Error) => void) | undefined;

  async function embed(texts: string[]): Promise<Float32Array[]> {
    if (loss) throw loss;
    const data = await new Promise<Float32Array>((resolve, reject) => {
      interrupt = reject;
      extract!(texts, { pooling: 'mean', normalize: true }).then(
        (output) => resolve(output.data as Float32Array),
        reject,
      );
    });
    if (!data.every(Number.isFinite)) throw new Error('it gave values that are not numbers');
    return texts.map((_, text) => data.slice(text * DEEP_MODEL.width, (text + 1) * DEEP_MODEL.width));
  }

  async function load(device: Device, dtype: Precision): Promise<void> {
    if (extract) return;
    await configure(device);
    extract = await pipeline('feature-extraction', DEEP_MODEL.name, { device, dtype });
    if (device === 'webgpu') lossOfGpu().catch((error) => interrupt?.((loss = error)));
    if (!isKnownAnswer(await embed(KNOWN_TEXTS))) throw new Error('it gave a wrong answer to a known text');
  }

  return { load, embed };
}
