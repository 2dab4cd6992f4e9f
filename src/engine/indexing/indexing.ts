/** The jobs that write an index. Each holds its family's lock and publishes last. */
import { requireReadable } from '../../core/index/manifest';
import { DowseError } from '../../core/model/errors';
import type { Core } from '../context';
import { dropMalformed, isDamaged } from '../library/health';
import type { Picked } from '../ports/source';
import { changesBetween } from './changes';
import { Deriver } from './derive';
import { takeSnapshot, type Target } from './snapshot';
import { sweepAll, sweepFamily } from './sweep';
import { publish, writing } from './writing';

export const INDEXING = 'index';
export const UPDATING = 'update';

/** Adds a repository, or with `storedOnly` only completes it. It is published as soon as it can be searched. */
export function index(core: Core, target: Target, storedOnly = false): Promise<void> {
  return writing(core, target, INDEXING, async (job) => {
    const stored = await core.library.current(target.repo);
    if (!stored && storedOnly) return;
    const manifest = stored ? requireReadable(stored) : await takeSnapshot(core, job, target);
    const deriver = await Deriver.of(core, job, manifest);
    await deriver.makeSearchable();
    await publish(core, job, manifest);
    if (!stored) await core.ports.sources.stored(manifest.origin);
    await deriver.makeIndexed();
    await publish(core, job, { ...manifest, stage: 'indexed' });
    // Whoever adds another repository has given up on those that were cut off.
    if (!stored) await sweepAll(core, 'unpublished');
  });
}

/** The old index answers until the new one is complete. What a damaged one has lost is read again. */
export function update(core: Core, target: Target, picked?: Picked) {
  const { repo, family, origin } = target;
  return writing(core, target, UPDATING, async (job) => {
    const { records } = core.library;
    const older = await core.library.current(repo);
    if (!older) throw new DowseError('unknown_repo', `${origin.name} was removed. Add it again with open_repo.`);
    if (await isDamaged(core, requireReadable(older))) await dropMalformed(core, family);
    const [earlier] = (await records.find(family, [older.snapshot], 'snapshot')) ?? [];
    const newer = await takeSnapshot(core, job, { ...target, picked }, earlier);
    const deriver = await Deriver.of(core, job, newer);
    await deriver.makeIndexed();
    const changes = await changesBetween(records, older, newer);
    await publish(core, job, { ...newer, stage: 'indexed' });
    await core.ports.sources.stored(origin);
    return { commit: newer.commit, ...changes, parsed: deriver.parsed };
  });
}

/** Ends every tab's work on a repository, and runs `work` under its family's lock before any new job can. */
export function interrupting(core: Core, { repo, family }: Target, work: () => Promise<void>): Promise<void> {
  const ended = core.jobs.cancel(repo);
  core.ports.tabs.tell({ type: 'stopping', repo });
  return core.ports.tabs.lock(family, () => ended.then(work));
}

export function remove(core: Core, target: Target): Promise<void> {
  const { repo, family, origin } = target;
  return interrupting(core, target, async () => {
    await core.library.unpublish(repo);
    await sweepFamily(core, family);
    const others = await core.ports.store.manifests();
    if (!others.some((other) => other.origin.location === origin.location)) await core.ports.sources.forget(origin);
  });
}
