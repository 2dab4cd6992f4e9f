import { requireReadable } from '../../core/index/manifest';
import { DowseError } from '../../core/model/errors';
import type { Engine } from '../engine';
import { interrupting, update } from '../indexing/indexing';
import { sweepFamily } from '../indexing/sweep';
import { digestOf, repoIdOf } from '../library/ids';
import type { Repo } from '../library/repo';
import type { Until } from '../repos';
import { exportSource, listExport } from './read-export';

/** Gzip ends with the checksum and the length of its content. */
const TRAILER_BYTES = 8;

/** With `replaces`, a stored index of the same repository answers until the imported one is complete. */
export async function importRepo(engine: Engine, file: Blob, replaces: boolean, until: Until): Promise<Repo> {
  const listing = await listExport(file);
  const { origin } = listing;
  const id = await repoIdOf(origin);
  // A family of its own: nothing proves that its texts match their blob ids, so no other index may reuse them.
  const trailer = [...new Uint8Array(await file.slice(-TRAILER_BYTES).arrayBuffer())];
  const family = await digestOf(['import', listing, trailer], 12);
  const source = () => exportSource(file, listing);

  const stored = await engine.repos.find(id);
  const present = stored ? requireReadable(stored) : engine.repos.beingAdded(id);
  if (present && !replaces) {
    const message = `${origin.name} is stored already. Import it with \`replace\`, or remove the stored one first.`;
    throw new DowseError('already_stored', message, { repo: present.repo, name: origin.name });
  }
  if (present) await interrupting(engine, present, async () => {});
  if (!stored) return engine.repos.add({ repo: id, family, origin, source }, until);

  await update(engine, { repo: stored.repo, family, origin, source });
  await engine.ports.tabs.lock(stored.family, () => sweepFamily(engine, stored.family));
  return engine.repo(stored.repo);
}
