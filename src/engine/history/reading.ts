/** The job that reads a history. One runs at a time, in all tabs, and it gives way to indexing. */
import type { Log } from '../../core/history/log';
import type { Manifest } from '../../core/index/manifest';
import { refusalOf } from '../../core/model/errors';
import type { Core } from '../context';
import { INDEXING, UPDATING } from '../indexing/indexing';
import type { Job } from '../jobs';
import type { HistoryListener } from '../ports/history';
import type { Picked } from '../ports/source';
import { lackOf } from './status';
import { basisOf, figuresOf, readState, readStoredLog, USUAL_COMMITS, write, type HistoryState } from './stored';

export const HISTORY = 'history';

/** The cap on the download, for the usual number of commits. */
const USUAL_BYTES = 100_000_000;

export interface Keeper {
  /** What the user last picked, for a folder that cannot be opened again. */
  picked(manifest: Manifest): Picked | undefined;
  changed(repo: string): void;
}

export function isDue(manifest: Manifest, state: HistoryState): boolean {
  const hasFailed = state.failure?.indexedAt === manifest.indexedAt;
  return !state.isOff && !hasFailed && state.basis !== basisOf(manifest) && !lackOf(manifest);
}

async function giveWay({ jobs }: Core, { signal }: Job): Promise<void> {
  const indexing = () => jobs.ofKinds([INDEXING, UPDATING]);
  const aborted = new Promise((resolve) => indexing().length > 0 && signal.addEventListener('abort', resolve));
  while (indexing().length > 0 && !signal.aborted) await Promise.race([Promise.allSettled(indexing()), aborted]);
  signal.throwIfAborted();
}

async function readOnce(core: Core, job: Job, keeper: Keeper, manifest: Manifest, state: HistoryState) {
  const { origin, commit } = manifest;
  const earlier = await readStoredLog(core, manifest);
  let saved = state;

  async function save(changes: Partial<HistoryState>, log?: Log): Promise<void> {
    job.signal.throwIfAborted();
    saved = { ...saved, ...changes };
    await write(core, manifest, saved, log, job.signal);
    keeper.changed(manifest.repo);
  }

  const downloaded = state.figures.downloaded_bytes;
  const listener: HistoryListener = {
    async report(progress) {
      job.report(progress);
      await giveWay(core, job);
    },
    // A draft beside older commits would hide the ones that lie between them from the next reading.
    draft: async (log) => (earlier ? undefined : save({ figures: figuresOf(log, downloaded) }, log)),
  };
  const { wanted } = state;
  const deepens = state.deepens || !earlier;
  const request = { origin, commit, earlier, wanted, deepens, mostBytes: (USUAL_BYTES * wanted) / USUAL_COMMITS };
  try {
    const access = { ...(await core.ports.sources.keyring.accessTo(origin)), picked: keeper.picked(manifest) };
    const { log, bytes, warning } = await core.ports.history!(request, access, listener, job.signal);
    const figures = figuresOf(log, downloaded + bytes);
    await save({ basis: basisOf(manifest), figures, warning, failure: undefined, deepens: false }, log);
  } catch (error) {
    // The index is whole without it, so a failure is kept for those who ask, and alarms nobody else.
    const { code, message } = refusalOf(error);
    await save({ failure: { code, message, indexedAt: manifest.indexedAt } });
  }
}

/** Starts the job. It ends when the history has caught up with the index, which may be updated meanwhile. */
export function catchUp(core: Core, keeper: Keeper, { repo, origin }: Manifest): void {
  async function work(job: Job): Promise<void> {
    await giveWay(core, job);
    const manifest = await core.library.current(repo);
    const state = manifest && (await readState(core, manifest));
    if (!state || !isDue(manifest, state)) return;
    await readOnce(core, job, keeper, manifest, state);
    return work(job);
  }
  if (core.jobs.find(repo, HISTORY)) return;
  const inTurn = (job: Job) => core.ports.tabs.lock(HISTORY, () => work(job), job.signal);
  void Promise.allSettled([core.jobs.run(repo, origin.name, HISTORY, inTurn)]).then(() => keeper.changed(repo));
}
