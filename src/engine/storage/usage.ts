import { FORMAT, type Manifest } from '../../core/index/manifest';
import type { Core } from '../context';
import { ownersOf } from '../indexing/sweep';
import { isDamaged } from '../library/health';
import { parseKey } from '../library/parts';

async function stateOf(core: Core, manifest: Manifest): Promise<'whole' | 'damaged' | 'newer'> {
  if (manifest.format > FORMAT) return 'newer';
  return (await isDamaged(core, manifest)) ? 'damaged' : 'whole';
}

/** What some repositories take. Records that two of them share count for each. */
export async function usageOf(core: Core, wanted: readonly Manifest[]) {
  const [sizes, stored] = await Promise.all([core.ports.store.sizes(), core.ports.store.manifests()]);
  const records = Array.from(sizes, ([key, bytes]) => ({ ...parseKey(key), bytes }));

  function recordsOf(manifest: Manifest) {
    const owners = new Set(ownersOf(manifest));
    const isOwn = (owner: string) => manifest.format > FORMAT || owners.has(owner);
    return records.filter(({ family, owner }) => family === manifest.family && isOwn(owner));
  }

  const total = (some: typeof records) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  const used = new Set(stored.flatMap(recordsOf));
  const repos = wanted.map(async (manifest) => ({
    repo: manifest.repo,
    stored_bytes: total(recordsOf(manifest)),
    state: await stateOf(core, manifest),
  }));
  return { repos: await Promise.all(repos), unfinished_bytes: total(records.filter((record) => !used.has(record))) };
}
