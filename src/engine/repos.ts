/** Hands out repositories that are ready to answer, and sees to it that unfinished ones get finished. */
import { requireReadable, type Manifest } from '../core/index/manifest';
import { DowseError } from '../core/model/errors';
import type { Coverage, Gap } from '../core/model/results';
import type { Origin } from '../core/model/source';
import type { Core, Extension } from './context';
import { index, INDEXING, update } from './indexing/indexing';
import type { Target } from './indexing/snapshot';
import { isDamaged } from './library/health';
import { familyOf, repoIdOf } from './library/ids';
import { damaged } from './library/records';
import type { Repo } from './library/repo';
import type { Picked } from './ports/source';
import type { SearchRequest } from './search/request';

export type Until = Manifest['stage'];

function isWhole(repo: Repo): boolean {
  return repo.manifest.stage === 'indexed' && repo.isEmbedded && repo.index.graph !== undefined;
}

export class Repos {
  private readonly met = new WeakSet<Repo>();
  /** Snapshots whose work this engine has taken up. One that is still unfinished was cancelled, or would fail again. */
  private readonly resumed = new Set<string>();
  /** What this engine is adding, which has no manifest until it can be searched. */
  private readonly added = new Map<string, Target>();

  constructor(
    private readonly core: Core,
    private readonly extensions: readonly Extension[],
  ) {
    core.ports.tabs.listen(({ type, repo }) => type === 'stopping' && void core.jobs.cancel(repo));
  }

  async get(manifest: Manifest): Promise<Repo> {
    const repo = await this.core.library.load(manifest);
    if (!repo) return this.reach(manifest.repo, 'searchable', index(this.core, manifest, true));
    return this.takeUp(repo);
  }

  /** Opens what is stored, with no network, or else adds it. Something picked is read again, as it may have changed. */
  async open(origin: Origin, until: Until, picked?: Picked): Promise<Repo> {
    const { core } = this;
    const id = await repoIdOf(origin);
    const stored = await this.find(id);
    if (!stored) return this.add({ repo: id, family: await familyOf(origin), origin, picked }, until);

    if (picked) await update(core, stored, picked);
    else if (await isDamaged(core, requireReadable(stored))) throw damaged();
    const manifest = (await this.find(id)) ?? stored;
    const repo = await this.get(manifest);
    if (isWhole(repo)) return repo;
    const completing = index(core, manifest, true);
    return until === 'searchable' ? repo : this.reach(manifest.repo, until, completing);
  }

  add(target: Target, until: Until): Promise<Repo> {
    const adding = index(this.core, target);
    this.added.set(target.repo, target);
    adding.finally(() => this.added.delete(target.repo)).catch(() => {});
    return this.reach(target.repo, until, adding);
  }

  /** A repository that is being added, by its id. */
  beingAdded(id: string | undefined): Target | undefined {
    return id === undefined ? undefined : this.added.get(id);
  }

  /** What answers from these repositories lack. */
  async coverageOf(repos: readonly Repo[], unavailable: Gap[] = [], request?: SearchRequest): Promise<Coverage> {
    const incomplete: Gap[] = [];
    const gaps = { incomplete, unavailable: [...unavailable] };
    for (const repo of repos) {
      const id = repo.manifest.repo;
      const isWorking = this.core.jobs.find(id, INDEXING) !== undefined;
      const cause = this.core.jobs.failureOf(id, INDEXING)?.message ?? 'Open the repository again to make them.';
      const parts = [...(repo.isParsed ? [] : ['symbols']), ...(repo.isEmbedded ? [] : ['vectors'])];
      for (const part of parts.filter((each) => !unavailable.some((gap) => gap.repo === id && gap.part === each))) {
        const message = isWorking ? `The ${part} are still being made.` : `The ${part} are missing. ${cause}`;
        (isWorking ? incomplete : gaps.unavailable).push({ repo: id, part, message });
      }
      for (const more of await Promise.all(this.extensions.map((extension) => extension.gaps?.(repo, request)))) {
        incomplete.push(...(more?.incomplete ?? []));
        gaps.unavailable.push(...(more?.unavailable ?? []));
      }
    }
    return { complete: incomplete.length + gaps.unavailable.length === 0, ...gaps };
  }

  /** A URL such as `/tree/main/src` is stored under the id of its spelling, with the origin that it turned out to mean. */
  async find(id: string): Promise<Manifest | undefined> {
    const manifests = await this.core.library.manifests();
    const settled = await Promise.all(manifests.map(({ origin }) => repoIdOf(origin)));
    return manifests.find(({ repo }) => repo === id) ?? manifests[settled.indexOf(id)];
  }

  private takeUp(repo: Repo): Repo {
    if (this.met.has(repo)) return repo;
    this.met.add(repo);
    const { manifest } = repo;
    const resume = () => {
      if (!this.resumed.has(manifest.snapshot)) void index(this.core, manifest, true);
      this.resumed.add(manifest.snapshot);
    };
    repo.onLoss = resume;
    if (isWhole(repo)) this.resumed.delete(manifest.snapshot);
    else if (this.core.jobs.failureOf(manifest.repo, INDEXING)?.code !== 'model_failed') resume();
    if (manifest.stage === 'indexed' && repo.isParsed) this.extensions.forEach((extension) => extension.follow?.(repo));
    return repo;
  }

  /** Waits for a job's end or, if `until` allows, until this tab or another has published something to search. */
  private async reach(id: string, until: Until, job: Promise<void>): Promise<Repo> {
    const { library, events } = this.core;
    const ended = job.then(() => true);
    let wake = () => {};
    const nextChange = () => new Promise<false>((resolve) => (wake = () => resolve(false)));
    const unsubscribe = events.subscribe((event) => event.type === 'changed' && event.repo === id && wake());
    try {
      for (let changed = nextChange(); ;) {
        const hasEnded = await (until === 'searchable' ? Promise.race([ended, changed]) : ended);
        changed = nextChange();
        const manifest = await library.current(id);
        const repo = manifest && (await library.load(manifest));
        if (repo) return this.takeUp(repo);
        if (hasEnded) throw manifest ? damaged() : new DowseError('cancelled', 'The repository was removed.');
      }
    } finally {
      unsubscribe();
    }
  }
}
