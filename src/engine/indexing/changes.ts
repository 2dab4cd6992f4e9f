import type { Manifest } from '../../core/index/manifest';
import { unpackStrings } from '../../core/model/table';
import type { Records } from '../library/records';

/** Each file's blob id by its path. Empty for an index that has lost those records. */
async function blobsOf(records: Records, manifest: Manifest): Promise<Map<string, string>> {
  const [snapshot] = (await records.find(manifest.family, [manifest.snapshot], 'snapshot')) ?? [];
  const catalogues = await records.find(manifest.family, manifest.shards, 'catalogue');
  if (!snapshot || !catalogues) return new Map();
  const blobOf = (file: number) => catalogues[snapshot.shards[file]].blobs[snapshot.slots[file]];
  return new Map(unpackStrings(snapshot.paths).map((path, file) => [path, blobOf(file)]));
}

/** Counts of files. A rename is one removed and one added. */
export async function changesBetween(records: Records, older: Manifest, newer: Manifest) {
  const [before, after] = await Promise.all([blobsOf(records, older), blobsOf(records, newer)]);
  const kept = [...after.keys()].filter((path) => before.has(path));
  return {
    added: after.size - kept.length,
    changed: kept.filter((path) => before.get(path) !== after.get(path)).length,
    removed: before.size - kept.length,
  };
}
