import type { Origin } from '../../../core/model/source';
import { scopeOf, type OriginOptions } from '../../../core/source/options';
import { byPath } from '../../../core/text/paths';
import type { Picked } from '../../../engine/ports/source';
import { objectId } from '../object-id';
import { rememberFolder } from './handles';

const SAMPLED_FILES = 16;
const SAMPLED_FILE_BYTES = 4096;
/** ZIP and gzip both end with checksums of all that they hold. */
const SAMPLED_ARCHIVE_BYTES = 16_000_000;

/**
 * The origin of something picked or dropped. A directory handle knows which folder it is. A list of files does not, so
 * it is known by its state: taking an edited folder for a new one costs a copy, while the opposite would lose an index.
 */
export async function localOrigin(picked: Picked, options: OriginOptions = {}): Promise<Origin> {
  const scope = scopeOf({ ...options, ref: undefined });
  if (picked.kind === 'directory') {
    return { kind: 'folder', name: picked.handle.name, location: await rememberFolder(picked.handle), ...scope };
  }
  if (picked.kind === 'archive') {
    const { file } = picked;
    const name = file.name.replace(/( \(\d+\))?\.(zip|tgz|tar|tar\.gz)$/i, '');
    const id = await fingerprint([`${file.size}`, file.slice(-SAMPLED_ARCHIVE_BYTES)]);
    return { kind: 'archive', name, location: `archive:${id}`, ...scope };
  }
  const files = picked.files.filter(({ path }) => !path.startsWith('.git/')).sort(byPath);
  const stamps = files.map(({ path, file }) => `${path} ${file.size} ${file.lastModified}`);
  const samples = files.slice(0, SAMPLED_FILES).map(({ file }) => file.slice(0, SAMPLED_FILE_BYTES).text());
  const id = await fingerprint([JSON.stringify([picked.name, stamps, await Promise.allSettled(samples)])]);
  return { kind: 'folder', name: picked.name, location: `files:${id}`, ...scope };
}

async function fingerprint(parts: BlobPart[]): Promise<string> {
  return objectId('blob', new Uint8Array(await new Blob(parts).arrayBuffer()));
}
