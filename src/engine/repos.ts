/** Hands out repositories that are ready to answer, and sees to it that unfinished ones get finished. */
import type { Manifest } from '../core/index/manifest';
import { DowseError } from '../core/model/errors';
import type { Coverage, Gap } from '../core/model/results';
import type { Origin } from '../core/model/source';
import type { Core, Extension } from './context';
import { index, INDEXING, update } from './indexing/indexing';
import { familyOf, repoIdOf } from './library/ids';
import { damaged } from './library/records';
import type { Repo } from './library/repo';
import type { Picked } from './ports/source';

type Until = Manifest['stage'];

function isWhole(repo: Repo): boolean {
  return repo.manifest.stage === 'indexed' && repo.isEmbedded && repo.index.graph !== undefined;
}

export class Repos {
  private readonly met = new WeakSet<Repo>();
  /** Snapshots whose work this engine has taken up once. More tries could fight with a tab of another release. */
  private readonly resumed = new Set<string>();

  constructor(
    private readonly core: Core,
    private readonly extensions: readonly Extension[],
  ) {
    core.ports.tabs.listen(({ type, repo }) => type === 'removing' && void core.jobs.cancel(repo));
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
    if (!stored)
      return this.reach(id, until, index(core, { repo: id, family: await familyOf(origin), origin, picked }));

    if (picked) await update(core, stored, picked);
    const repo = await this.get((await this.find(id)) ?? stored);
    if (isWhole(repo)) return repo;
    const completing = index(core, stored, true);
    return until === 'searchable' ? repo : this.reach(stored.repo, until, completing);
  }

  /** What answers from these repositories lack. */
  coverageOf(repos: readonly Repo[], unavailable: Gap[] = []): Coverage {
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
      for (const more of this.extensions.map((extension) => extension.gaps?.(repo))) {
        incomplete.push(...(more?.incomplete ?? []));
        gaps.unavailable.push(...(more?.unavailable ?? []));
      }
    }
    return { complete: incomplete.length + gaps.unavailable.length === 0, ...gaps };
  }

  /** A URL such as `/tree/main/src` is stored under the id of its spelling, with the origin that it turned out to mean. */
  private async find(id: string): Promise<Manifest | undefined> {
    const manifests = await this.core.library.manifests();
    const settled = await Promise.all(manifests.map(({ origin }) => repoIdOf(origin)));
    return manifests.find(({ repo }) => repo === id) ?? manifests[settled.indexOf(id)];
  }

  private takeUp(repo: Repo): Repo {
    if (this.met.has(repo)) return repo;
    this.met.add(repo);
    const { manifest } = repo;
    if (!isWhole(repo) && !this.resumed.has(manifest.snapshot)) {
      this.resumed.add(manifest.snapshot);
      void index(this.core, manifest, true);
    }
    if (manifest.stage === 'indexed' && repo.isParsed) this.extensions.forEach((extension) => extension.follow?.(repo));
    return repo;
  }

  /** Waits for a job's end or, if `until` allows, for the first publication by this tab or another. */
  private async reach(id: string, until: Until, job: Promise<void>): Promise<Repo> {
    const { library, events } = this.core;
    let unsubscribe = () => {};
    const published = new Promise<void>((resolve) => {
      unsubscribe = events.subscribe((event) => event.type === 'changed' && event.repo === id && resolve());
    });
    await Promise.race(until === 'searchable' ? [job, published] : [job]).finally(unsubscribe);

    const manifest = await library.current(id);
    if (!manifest) throw new DowseError('cancelled', 'The repository was removed.');
    this.resumed.add(manifest.snapshot);
    const repo = await library.load(manifest);
    if (!repo) throw damaged();
    return this.takeUp(repo);
  }
}
