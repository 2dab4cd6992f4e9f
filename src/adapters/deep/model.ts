/** Gets the deep model onto this device, and starts it. */
import { DowseError, messageOf } from '../../core/model/errors';
import {
  HUB_FOLDER,
  isPinned,
  SITE_FOLDER,
  sizeOf,
  WEIGHTS,
  type ModelFile,
  type Precision,
} from '../../core/vectors/deep-model';
import type { DeepModel, ModelSource } from '../../engine/ports/deep';
import { hardwareAdapter } from '../gpu/adapter';
import { siteUrl } from '../site/address';
import { request } from '../sources/http';
import { startEmbedder } from './embedder';
import { clearShelf, missingFiles, shelve, take } from './shelf';

const ENABLED = 'enabled';

/** Without JSPI, WebGPU needs a build of the runtime that is larger than static hosts allow a file to be. */
async function canUseGpu(): Promise<boolean> {
  return 'Suspending' in WebAssembly && (await hardwareAdapter()) !== undefined;
}

/** The best weights for this device, of those that are to be had. */
async function choose(isThere: (precision: Precision) => Promise<boolean>): Promise<Precision | undefined> {
  const order: Precision[] = (await canUseGpu()) ? ['fp32', 'q8'] : ['q8', 'fp32'];
  for (const precision of order) if (await isThere(precision)) return precision;
  return undefined;
}

const isStored = async (precision: Precision) => (await missingFiles(precision)).length === 0;

async function isOnSite(precision: Precision): Promise<boolean> {
  const reply = await fetch(siteUrl(SITE_FOLDER + WEIGHTS[precision].path), { method: 'HEAD' }).catch(() => undefined);
  // Some hosts answer an unknown path with the index page.
  return reply !== undefined && reply.ok && !reply.headers.get('content-type')?.includes('html');
}

function pickedFor({ path, bytes }: ModelFile, files: readonly File[]): File | undefined {
  // Hugging Face's own cache names its files by hash.
  return files.find(({ size }) => size === bytes) ?? files.find(({ name }) => name === path.split('/').at(-1));
}

async function readPicked(file: ModelFile, files: readonly File[]): Promise<ArrayBuffer> {
  const picked = pickedFor(file, files);
  if (!picked) throw new Error(`the folder has no ${file.path}`);
  return picked.arrayBuffer();
}

async function download(url: string, file: ModelFile, count: (bytes: number) => void, signal: AbortSignal) {
  const reply = await request(url + file.path, { signal });
  if (reply.status !== 200) throw new Error(`${new URL(url).host} answered ${reply.status} for ${file.path}`);
  const chunks: BlobPart[] = [];
  let size = 0;
  for await (const chunk of reply.body) {
    chunks.push(chunk);
    count(chunk.length);
    size += chunk.length;
    if (size > file.bytes) break;
  }
  return new Blob(chunks).arrayBuffer();
}

function precisionFrom(source: ModelSource): Promise<Precision | undefined> {
  if (source.from !== 'folder') return choose(source.from === 'site' ? isOnSite : async () => true);
  return choose(async (precision) => source.files.some(({ size }) => size === WEIGHTS[precision].bytes));
}

export function deepModel(spawn: () => Worker, hubFolder = HUB_FOLDER): DeepModel {
  return {
    isEnabled: async () => (await (await take(ENABLED))?.json()) === true,
    setEnabled: (isEnabled) => shelve(ENABLED, JSON.stringify(isEnabled)),
    uninstall: clearShelf,

    async offer() {
      if (await choose(isStored)) return { bytes: 0, on_site: false };
      const onSite = await precisionFrom({ from: 'site' });
      return { bytes: sizeOf(onSite ?? (await precisionFrom({ from: 'hub' }))!), on_site: onSite !== undefined };
    },

    async install(source, report, signal) {
      const precision = (await precisionFrom(source)) ?? 'q8';
      const folder = source.from === 'site' ? siteUrl(SITE_FOLDER).href : hubFolder;
      const missing = await missingFiles(precision);
      const total = missing.reduce((sum, file) => sum + file.bytes, 0);
      let done = 0;
      const count = (bytes: number) => report((done += bytes), total);
      try {
        for (const file of missing) {
          const bytes = await (source.from === 'folder'
            ? readPicked(file, source.files)
            : download(folder, file, count, signal));
          if (!(await isPinned(file, bytes))) {
            throw new Error(`${file.path} is cut short, changed, from another revision or a Git LFS pointer`);
          }
          signal.throwIfAborted();
          await shelve(file.path, bytes);
        }
      } catch (error) {
        signal.throwIfAborted();
        const cause = messageOf(error).replace(/\.( .*)?$/, '');
        throw new DowseError(
          'model_failed',
          `The deep model was not installed: ${cause}. Try again, or use another source.`,
        );
      }
    },

    async start() {
      const precision = await choose(isStored);
      if (!precision) throw new DowseError('model_failed', 'The deep model is no longer stored. Turn it on again.');
      return startEmbedder(spawn, precision === 'fp32' && (await canUseGpu()) ? 'webgpu' : 'wasm', precision);
    },
  };
}
