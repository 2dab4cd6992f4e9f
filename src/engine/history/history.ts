/** Co-change: keeps each repository's history current, and answers from it. */
import { Coupling } from '../../core/history/coupling';
import { touchesOf } from '../../core/history/lineage';
import type { Manifest } from '../../core/index/manifest';
import type { IndexedFile } from '../../core/index/repo-index';
import { findFile } from '../../core/index/symbols';
import type { HistoryStatus } from '../../core/model/history-results';
import type { Stage } from '../../core/model/results';
import type { Boost } from '../../core/rank/rank';
import type { Core, Extension } from '../context';
import { INDEXING, UPDATING } from '../indexing/indexing';
import type { Repo } from '../library/repo';
import type { Picked } from '../ports/source';
import type { SearchRequest } from '../search/request';
import { catchUp, HISTORY, isDue, type Keeper } from './reading';
import { coverageOf, statusOf } from './status';
import { NEW_STATE, readState, readStoredLog, write, type HistoryState } from './stored';

export const HISTORY_ACTIONS = ['read', 'stop', 'deeper', 'off'] as const;

const MOST_COMMITS = 48_000;
/** At full boost, in the units of the ranking's sum, for a file that always changes with the first hit. */
const BOOST_WEIGHT = 8;

export class History implements Extension {
  private couplings = new WeakMap<Repo, Promise<Coupling>>();
  /** By location. */
  private readonly picks = new Map<string, Picked>();
  private readonly keeper: Keeper = {
    picked: (manifest) => this.picked(manifest),
    changed: (repo) => {
      this.couplings = new WeakMap();
      this.core.events.emit({ type: 'changed', repo });
      this.core.ports.tabs.tell({ type: 'changed', repo });
    },
  };

  constructor(private readonly core: Core) {
    core.events.subscribe((event) => event.type === 'changed' && void this.followWork(event.repo).catch(() => {}));
  }

  /** A list of files cannot be opened again, so its `.git` is kept for as long as the page is. */
  remember(location: string, picked: Picked): void {
    if (picked.kind !== 'files') return;
    this.picks.set(location, { ...picked, files: picked.files.filter(({ path }) => /^\.git(\/|$)/.test(path)) });
  }

  picked({ origin }: Manifest): Picked | undefined {
    return this.picks.get(origin.location);
  }

  /** Reads what is due. A history that cannot be read costs only itself, and its status says why. */
  async complete(manifest: Manifest): Promise<void> {
    await this.start(manifest);
    await this.core.jobs.find(manifest.repo, HISTORY)?.catch(() => {});
  }

  async status(manifest: Manifest): Promise<HistoryStatus> {
    const state = await readState(this.core, manifest);
    return statusOf(manifest, state, this.core.jobs.find(manifest.repo, HISTORY) !== undefined);
  }

  async stageOf(manifest: Manifest): Promise<Stage> {
    const { state } = statusOf(manifest, await readState(this.core, manifest), false);
    return manifest.stage === 'indexed' && state === 'ready' ? 'history' : manifest.stage;
  }

  async act(manifest: Manifest, action: (typeof HISTORY_ACTIONS)[number]): Promise<void> {
    const { core } = this;
    await core.jobs.cancel(manifest.repo, HISTORY);
    const state = await readState(core, manifest);
    if (action === 'off') await write(core, manifest, { ...NEW_STATE, isOff: true }, null);
    if (action === 'read' || action === 'deeper') {
      await write(core, manifest, reopened(state, action === 'deeper'));
      await this.start(manifest);
    }
    this.keeper.changed(manifest.repo);
  }

  coupling(repo: Repo): Promise<Coupling> {
    const load = async () => {
      const log = await readStoredLog(this.core, repo.manifest);
      return new Coupling(touchesOf(log?.commits ?? [], (path) => findFile(repo.index, path) !== undefined));
    };
    if (!this.couplings.has(repo)) this.couplings.set(repo, load());
    return this.couplings.get(repo)!;
  }

  async boost({ cochange_boost }: SearchRequest, files: readonly { repo: Repo; file: IndexedFile }[]) {
    if (cochange_boost === 0) return undefined;
    const lifts = new Map<Repo, Map<string, number>>();
    for (const repo of new Set(files.map((each) => each.repo))) {
      const hits = files.filter((each) => each.repo === repo).map(({ file }) => file.path);
      lifts.set(repo, (await this.coupling(repo)).liftsFrom(hits));
    }
    const contributions = files.map(
      ({ repo, file }) => BOOST_WEIGHT * cochange_boost * (lifts.get(repo)!.get(file.path) ?? 0),
    );
    return { signal: 'cochange', label: 'Changes with the top hits', contributions } satisfies Boost;
  }

  async gaps({ manifest }: Repo, request?: SearchRequest) {
    return request?.cochange_boost ? coverageOf(manifest.repo, await this.status(manifest)) : {};
  }

  /** Only indexing by this engine sets a reading off by itself, so a stored repository opens with no network. */
  private async followWork(repo: string): Promise<void> {
    const { jobs, library } = this.core;
    if (!jobs.find(repo, INDEXING) && !jobs.find(repo, UPDATING)) return;
    const manifest = (await library.manifests()).find((each) => each.repo === repo);
    if (manifest?.stage === 'indexed') await this.start(manifest);
  }

  private async start(manifest: Manifest): Promise<void> {
    const { core } = this;
    if (core.ports.history && isDue(manifest, await readState(core, manifest))) catchUp(core, this.keeper, manifest);
  }
}

function reopened(state: HistoryState, isDeeper: boolean): HistoryState {
  const wanted = isDeeper ? Math.min(2 * state.wanted, MOST_COMMITS) : state.wanted;
  return { ...state, wanted, isOff: false, basis: undefined, failure: undefined, deepens: state.deepens || isDeeper };
}
