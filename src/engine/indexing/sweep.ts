/** Deletes the records that no manifest leads to. */
import { FORMAT } from '../../core/index/manifest';
import type { Core } from '../context';
import { parseKey, partKey } from '../library/parts';

/** The caller holds the family's lock. */
export async function sweepFamily({ ports, library }: Core, family: string): Promise<void> {
  const manifests = (await ports.store.manifests()).filter((manifest) => manifest.family === family);
  if (manifests.some(({ format }) => format > FORMAT)) return;
  const owners = new Set(manifests.flatMap(({ repo, snapshot, shards }) => [repo, snapshot, ...shards]));
  const keys = new Set(await ports.store.keys(`${family}/`));
  const unused = [...keys].filter((key) => {
    const { owner, isOutdated } = parseKey(key);
    const isReplaced = key === partKey(family, owner, 'paths') && keys.has(partKey(family, owner, 'names'));
    return !owners.has(owner) || isOutdated || isReplaced;
  });
  await library.records.delete(unused);
}

/** Clears what a closed tab left of repositories that it never published, and that the user has not come back to. */
export async function sweepAbandoned(core: Core): Promise<void> {
  const { store, tabs } = core.ports;
  const families = new Set((await store.keys('')).map((key) => parseKey(key).family));
  for (const { family } of await store.manifests()) families.delete(family);
  for (const family of families) {
    if (!(await tabs.isLocked(family))) await tabs.lock(family, () => sweepFamily(core, family));
  }
}
