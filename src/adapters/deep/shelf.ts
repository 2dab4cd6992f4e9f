/**
 * The model's files, in Cache Storage: they belong to no repository, and are larger than IndexedDB likes its values.
 * Only files that passed their hash check are put here.
 */
import { DEEP_MODEL, filesOf, type ModelFile, type Precision } from '../../core/vectors/deep-model';

/** Sites on one origin share it. */
const NAME = `dowse-deep-${DEEP_MODEL.revision}`;

function keyOf(name: string): string {
  return new URL(`/${NAME}/${name}`, location.href).href;
}

export function take(name: string): Promise<Response | undefined> {
  return caches.match(keyOf(name), { cacheName: NAME });
}

export async function shelve(name: string, content: BodyInit): Promise<void> {
  await (await caches.open(NAME)).put(keyOf(name), new Response(content));
}

export async function clearShelf(): Promise<void> {
  await caches.delete(NAME);
}

export async function missingFiles(precision: Precision): Promise<ModelFile[]> {
  const stored = await Promise.all(filesOf(precision).map((file) => take(file.path)));
  return filesOf(precision).filter((_, index) => !stored[index]);
}
