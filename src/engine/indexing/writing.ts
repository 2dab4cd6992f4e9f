/** What every job that writes an index shares: its family's lock, a second try, and clearing up. */
import type { Manifest } from '../../core/index/manifest';
import { refusalOf, type ErrorCode } from '../../core/model/errors';
import type { Core } from '../context';
import type { Job } from '../jobs';
import { dropMalformed } from '../library/health';
import type { Target } from './snapshot';
import { sweepAll, sweepFamily } from './sweep';

const STARTING = { step: 'read', done: 0, total: 0, unit: 'files' } as const;

/** What can be done about a failure before the job's second try, which goes on from what the first has stored. */
const REMEDIES: Partial<Record<ErrorCode, (core: Core, family: string) => Promise<void>>> = {
  storage_full: (core) => sweepAll(core),
  damaged_index: dropMalformed,
  worker_stopped: async () => {},
};

/** After these the user is likely to try again, so the finished part of the work is kept. */
const PASSING: ErrorCode[] = [
  'storage_full',
  'worker_stopped',
  'download_failed',
  'unreachable',
  'rate_limited',
  'timed_out',
];

async function withSecondTry<Result>(core: Core, family: string, job: Job, work: (job: Job) => Promise<Result>) {
  try {
    return await work(job);
  } catch (error) {
    const remedy = REMEDIES[refusalOf(error).code];
    if (!remedy || job.signal.aborted) throw error;
    await remedy(core, family);
    return work(job);
  }
}

export function writing<Result>(core: Core, target: Target, kind: string, work: (job: Job) => Promise<Result>) {
  const { tabs, indexers } = core.ports;
  const { repo, family, origin } = target;
  // What it cannot delete now, a later sweep will. Its failure must not pass for the job's.
  const clearUp = () => sweepFamily(core, family).catch(() => {});

  async function locked(job: Job): Promise<Result> {
    job.report(STARTING);
    indexers.warm();
    const result = await withSecondTry(core, family, job, work).catch(async (error) => {
      if (job.signal.aborted || !PASSING.includes(refusalOf(error).code)) await clearUp();
      throw error;
    });
    await clearUp();
    return result;
  }

  return core.jobs.run(repo, origin.name, kind, async (job) => {
    job.report(STARTING);
    if (await tabs.isLocked(family)) job.report({ ...STARTING, note: 'Waiting for other work on this repository.' });
    return tabs.lock(family, () => locked(job), job.signal);
  });
}

export async function publish(core: Core, job: Job, manifest: Manifest): Promise<void> {
  job.signal.throwIfAborted();
  await core.library.publish(manifest);
}
