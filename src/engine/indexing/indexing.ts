/** The jobs that write an index. Each holds its family's lock, publishes last, and leaves no unused record behind. */
import { requireReadable, type Manifest } from '../../core/index/manifest';
import { DowseError } from '../../core/model/errors';
import type { Core } from '../context';
import type { Job } from '../jobs';
import type { Picked } from '../ports/source';
import { changesBetween } from './changes';
import { Deriver } from './derive';
import { takeSnapshot, type Target } from './snapshot';
import { sweepAbandoned, sweepFamily } from './sweep';

export const INDEXING = 'index';
export const UPDATING = 'update';

function writing<Result>(core: Core, target: Target, kind: string, work: (job: Job) => Promise<Result>) {
  const { tabs, indexers } = core.ports;
  return core.jobs.run(target.repo, target.origin.name, kind, async (job) => {
    job.report({ step: 'read', done: 0, total: 0, unit: 'files' });
    if (await tabs.isLocked(target.family)) {
      job.report({
        step: 'read',
        done: 0,
        total: 0,
        unit: 'files',
        note: 'Waiting for other work on this repository.',
      });
    }
    const locked = () => {
      indexers.warm();
      return work(job).finally(() => sweepFamily(core, target.family));
    };
    return tabs.lock(target.family, locked, job.signal);
  });
}

async function publish(core: Core, job: Job, manifest: Manifest): Promise<void> {
  job.signal.throwIfAborted();
  await core.library.publish(manifest);
}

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
    if (!stored) await sweepAbandoned(core);
  });
}

/** The old index answers until the new one is complete. */
export function update(core: Core, { repo, family, origin }: Manifest, picked?: Picked) {
  return writing(core, { repo, family, origin }, UPDATING, async (job) => {
    const { records } = core.library;
    const older = await core.library.current(repo);
    if (!older) throw new DowseError('unknown_repo', `${origin.name} was removed. Add it again with open_repo.`);
    const [earlier] = (await records.find(family, [requireReadable(older).snapshot], 'snapshot')) ?? [];
    const newer = await takeSnapshot(core, job, { repo, family, origin, picked }, earlier);
    const deriver = await Deriver.of(core, job, newer);
    await deriver.makeIndexed();
    const changes = await changesBetween(records, older, newer);
    await publish(core, job, { ...newer, stage: 'indexed' });
    await core.ports.sources.stored(origin);
    return { commit: newer.commit, ...changes, parsed: deriver.parsed };
  });
}

export async function remove(core: Core, { repo, family, origin }: Target): Promise<void> {
  const { tabs, store, sources } = core.ports;
  tabs.tell({ type: 'removing', repo });
  await core.jobs.cancel(repo);
  await tabs.lock(family, async () => {
    await core.library.unpublish(repo);
    await sweepFamily(core, family);
    if (!(await store.manifests()).some((manifest) => manifest.family === family)) await sources.forget(origin);
  });
}
