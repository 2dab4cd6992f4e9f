/** A history's two records. They outlive updates, and hold no id of this store, so they can be copied to another. */
import { isMerge, LOG_VERSION, type Log } from '../../core/history/log';
import type { Manifest } from '../../core/index/manifest';
import type { HistoryStatus } from '../../core/model/history-results';
import type { Core } from '../context';
import { repoKey } from '../library/parts';

/** Small, so that listing repositories reads no log. */
export interface HistoryState {
  /** How many commits to take, merges apart. */
  wanted: number;
  isOff?: boolean;
  /** What the last whole reading was of. */
  basis?: string;
  /** Whether older commits than those of the log are still to be read. */
  deepens: boolean;
  warning?: string;
  /** It stands until the repository is next updated. */
  failure?: { code: string; message: string; indexedAt: number };
  figures: Omit<HistoryStatus, 'state' | 'message' | 'code'>;
}

export const USUAL_COMMITS = 1500;

export const NEW_STATE: HistoryState = { wanted: USUAL_COMMITS, deepens: true, figures: figuresOf(undefined, 0) };

const STATE = 'history-state';
const LOG = 'history';

/** A folder has no commit, so each reading of it may have another `HEAD`. */
export function basisOf({ commit, indexedAt }: Manifest): string {
  return `${LOG_VERSION} ${commit ?? indexedAt}`;
}

export function figuresOf(log: Log | undefined, bytes: number): HistoryState['figures'] {
  const commits = log?.commits.filter((commit) => !isMerge(commit)) ?? [];
  return {
    commits_analyzed: commits.length,
    sweeping_commits: commits.filter(({ isSweeping }) => isSweeping).length,
    since: commits.at(-1)?.time ?? null,
    is_whole: log?.isWhole ?? false,
    downloaded_bytes: bytes,
  };
}

export async function readState({ ports }: Core, manifest: Manifest): Promise<HistoryState> {
  const [state] = await ports.store.get([repoKey(manifest, STATE)]);
  return (state as HistoryState | undefined) ?? NEW_STATE;
}

export async function readStoredLog({ ports }: Core, manifest: Manifest): Promise<Log | undefined> {
  const [log] = (await ports.store.get([repoKey(manifest, LOG)])) as (Log | undefined)[];
  return log?.version === LOG_VERSION ? log : undefined;
}

/** A `log` of null deletes the stored one. Nothing is written for a repository that has been removed. */
export function write(core: Core, manifest: Manifest, state: HistoryState, log?: Log | null, signal?: AbortSignal) {
  const { store, tabs } = core.ports;
  async function locked(): Promise<void> {
    if (!(await core.library.current(manifest.repo))) return;
    const records = new Map<string, unknown>([[repoKey(manifest, STATE), state]]);
    if (log) records.set(repoKey(manifest, LOG), log);
    if (log === null) await store.delete([repoKey(manifest, LOG)]);
    await store.put(records);
  }
  return tabs.lock(manifest.family, locked, signal);
}
