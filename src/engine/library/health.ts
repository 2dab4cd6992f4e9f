/** Whether an index still has what only its source could give again. */
import type { Manifest } from '../../core/index/manifest';
import type { Core } from '../context';
import { pageKeysOf } from './pages';
import { partKey } from './parts';

const RECORDS_PER_READ = 32;

async function lacksRecords({ ports, library }: Core, manifest: Manifest): Promise<boolean> {
  const { family, snapshot, shards } = manifest;
  const keys = new Set(await ports.store.keys(`${family}/`));
  const catalogues = await library.records.find(family, shards, 'catalogue');
  if (!catalogues || !(await library.records.find(family, [snapshot], 'snapshot'))) return true;

  // A published site's text is fetched when it is shown.
  const withText = manifest.origin.kind === 'site' ? [] : shards;
  const durable = [
    partKey(family, snapshot, 'snapshot'),
    ...shards.map((id) => partKey(family, id, 'catalogue')),
    ...withText.flatMap((id, position) => pageKeysOf(family, { id, catalogue: catalogues[position] })),
  ];
  return !durable.every((key) => keys.has(key));
}

/** It lists the pages of text and reads none, so a malformed one counts only once something has tried it. */
export async function isDamaged(core: Core, manifest: Manifest): Promise<boolean> {
  if (!(await lacksRecords(core, manifest))) return false;
  // An update or a removal may have deleted them just now.
  return (await core.library.current(manifest.repo))?.indexedAt === manifest.indexedAt;
}

/** Reads every record of a family, which makes the store drop those that are malformed. */
export async function dropMalformed({ ports: { store } }: Core, family: string): Promise<void> {
  const keys = await store.keys(`${family}/`);
  for (let start = 0; start < keys.length; start += RECORDS_PER_READ) {
    await store.get(keys.slice(start, start + RECORDS_PER_READ));
  }
}
