/** The background work: a card for each file, then its passages where a GPU makes that quick. */
import type { IndexedFile } from '../../core/index/repo-index';
import { cardOf, passageTexts } from '../../core/vectors/cards';
import { DEEP_MODEL } from '../../core/vectors/deep-model';
import { packVectors } from '../../core/vectors/vectors';
import type { Job } from '../jobs';
import type { Embedder } from '../ports/deep';
import type { DeepVectors, Level } from './vectors';

/** A query waits for the batch that is under way, and a CPU gains nothing from a larger one. */
const BATCH = { webgpu: 32, wasm: 1 };
/** The most work that a closed tab loses. */
const SAVE_MILLISECONDS = 2000;
/** Passages are given up when the pace of a trial shows that they would take longer than this. */
const PASSAGE_MILLISECONDS = 600_000;
const TRIAL_MILLISECONDS = 10_000;

async function embedFiles(embedder: Embedder, vectors: DeepVectors, files: IndexedFile[], level: Level, job: Job) {
  const { root } = vectors.repo.index;
  const texts = (await vectors.repo.texts(files)).map((text, position) =>
    level === 'card' ? [cardOf(files[position], text, root)] : passageTexts(files[position], text, root),
  );
  const waiting = texts.flat();
  const embedded: Float32Array[] = [];
  while (waiting.length > 0) {
    job.signal.throwIfAborted();
    if (level === 'passages' && embedder.device !== 'webgpu') return;
    embedded.push(...(await embedder.embed(waiting.splice(0, BATCH[embedder.device]))));
  }
  files.forEach((file, position) => {
    vectors.set(file, level, packVectors(embedded.splice(0, texts[position].length), DEEP_MODEL.width));
  });
}

async function embedLevel(embedder: Embedder, vectors: DeepVectors, level: Level, job: Job): Promise<void> {
  const waiting = vectors.lacking(level);
  const total = vectors.repo.index.files.length;
  const bytes = waiting.reduce((sum, file) => sum + file.size, 0);
  const started = performance.now();
  let saved = started;
  let bytesDone = 0;
  while (waiting.length > 0) {
    const elapsed = performance.now() - started;
    const isSlow = elapsed > TRIAL_MILLISECONDS && elapsed * bytes > PASSAGE_MILLISECONDS * bytesDone;
    if (level === 'passages' && (isSlow || embedder.device !== 'webgpu')) return;
    const note = level === 'passages' ? 'Reading each passage.' : undefined;
    job.report({ step: 'deep', done: total - waiting.length, total, unit: 'files', note });
    const files = waiting.splice(0, BATCH[embedder.device]);
    await embedFiles(embedder, vectors, files, level, job);
    bytesDone += files.reduce((sum, file) => sum + file.size, 0);
    if (performance.now() - saved > SAVE_MILLISECONDS) {
      await vectors.save();
      saved = performance.now();
    }
  }
}

/** Embeds what is not stored yet. What it finishes is kept however it ends. */
export async function embedRepo(embedder: Embedder, vectors: DeepVectors, job: Job): Promise<void> {
  try {
    await embedLevel(embedder, vectors, 'card', job);
    await embedLevel(embedder, vectors, 'passages', job);
  } finally {
    await vectors.save();
  }
}
