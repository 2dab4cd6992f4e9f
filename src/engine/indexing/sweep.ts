/** Deletes the records that no manifest leads to. */
import { FORMAT, type Manifest } from '../../core/index/manifest';
import type { Core } from '../context';
import { parseKey } from '../library/parts';

export function ownersOf({ repo, snapshot, shards }: Manifest): string[] {
  return [repo, snapshot, ...shards];
}

/** The caller holds the family's lock. */
export async function sweepFamily({ ports, library }: Core, family: string): Promise<void> {
  const manifests = (await ports.store.manifests()).filter((manifest) => manifest.family === family);
  if (manifests.some(({ format }) => format > FORMAT)) return;
  const owners = new Set(manifests.flatMap(ownersOf));
  const keys = await ports.store.keys(`${family}/`);
  // Else two releases would take turns, each deleting what the other had just made.
  const keepsOutdated = await ports.tabs.hasOtherRelease();
  const unused = keys.filter((key) => {
    const { owner, isOutdated } = parseKey(key);
    return !owners.has(owner) || (isOutdated && !keepsOutdated);
  });
  await library.records.delete(unused);
}

/** Also gives up what unfinished jobs left for their next try. Work that is under way is passed over. */
export async function sweepAll(core: Core, among: 'all' | 'unpublished' = 'all'): Promise<void> {
  const { store, tabs } = core.ports;
  const manifests = await store.manifests();
  // A newer format may name its records in another way.
  if (manifests.some(({ format }) => format > FORMAT)) return;
  const families = new Set((await store.keys('')).map((key) => parseKey(key).family));
  if (among === 'unpublished') manifests.forEach(({ family }) => families.delete(family));
  for (const family of families) {
    if (!(await tabs.isLocked(family))) await tabs.lock(family, () => sweepFamily(core, family));
  }
}
