/** Keeps the store equal to what the site lists. A repository is on offer from the start, before any of it is stored. */
import { requireReadable, type Manifest } from '../../core/index/manifest';
import { DowseError, refusalOf } from '../../core/model/errors';
import { newerSite, parseListing, type SiteManifest } from '../../core/site/layout';
import { LISTING_PATH } from '../../core/site/paths';
import type { Engine } from '../engine';
import { INDEXING, remove, UPDATING } from '../indexing/indexing';
import { DERIVATION } from '../library/parts';
import type { Repo } from '../library/repo';
import type { SiteHost } from '../ports/site';
import { download } from './download';
import { Edition } from './edition';

/** Downloads hold back for the page's first query, and then for its results to be drawn. */
const WAITS = { query: 300, drawing: 600 };

export type Waits = typeof WAITS;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Another release made its derived records, which are quicker to download again than to make. */
function isOutdated(manifest: Manifest): boolean {
  return manifest.origin.kind === 'site' && (manifest as SiteManifest).derivation !== DERIVATION;
}

export class Site {
  private editions = new Map<string, Edition>();
  /** Gives its failure, if it failed. */
  private reading: Promise<DowseError | undefined>;
  /** Each repository's download starts by itself once, so that one that is cancelled or removed stays so. */
  private readonly begun = new Set<string>();
  private readonly previews = new Set<Promise<unknown>>();
  private calm: Promise<void> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly host: SiteHost,
    private readonly waits = WAITS,
  ) {
    this.reading = this.read();
    // Each download reports its own failure.
    this.follow().catch(() => {});
  }

  /** What is stored answers at once, whatever the network does. */
  async manifests(): Promise<Manifest[]> {
    let stored = await this.engine.manifests();
    if (stored.length === 0 || stored.some(isOutdated)) {
      const failure = await this.reading;
      if (failure) this.reading = this.read();
      stored = await this.engine.manifests();
      // The plain app works offline, and cannot tell then that it is not a site.
      if (failure && failure.code !== 'unreachable' && stored.length === 0) throw failure;
    }
    const listed = Array.from(this.editions.values(), ({ manifest }) => manifest);
    const awaited = listed.filter(({ repo }) => !stored.some((manifest) => manifest.repo === repo));
    return [...stored, ...awaited.map((manifest): Manifest => ({ ...manifest, stage: 'searchable' }))];
  }

  /** The edition of a repository that is not stored yet. Asking for it starts its download. */
  async awaited({ repo }: Manifest): Promise<Edition | undefined> {
    const edition = this.editions.get(repo);
    if (!edition || (await this.stored(repo))) return undefined;
    if (!this.begun.has(repo)) void this.bring(edition, INDEXING);
    return edition;
  }

  /** Waits for the download as far as `until`. It tries again if it has stopped short of that. */
  async reach(manifest: Manifest, until: Manifest['stage']): Promise<Repo> {
    const { repo, origin, stage } = manifest;
    if (origin.kind !== 'site' || stage === 'indexed') return this.engine.repos.get(manifest);
    await this.reading;
    const edition = this.editions.get(repo);
    const isReached = until === 'searchable' && (await this.stored(repo));
    if (edition && !(isReached && this.begun.has(repo))) {
      const bringing = this.bring(edition, INDEXING);
      if (!isReached) await (until === 'searchable' ? this.untilStored(repo, bringing) : bringing);
    }
    return this.engine.repo(repo);
  }

  /** Fetches what the site has changed, and whatever the store has lost. */
  async update({ repo, origin, stage }: Manifest) {
    const failure = await (this.reading = this.read());
    if (failure) throw failure;
    const edition = this.editions.get(repo);
    if (!edition)
      throw new DowseError('unknown_repo', `This site no longer publishes ${origin.name}. Reload the page.`);
    const changes = await this.bring(edition, stage === 'indexed' ? UPDATING : INDEXING);
    return { commit: edition.manifest.commit, ...changes, parsed: 0 };
  }

  /** Downloads leave the network to this work, if it is the page's first. */
  prefer<Result>(preview: Promise<Result>): Promise<Result> {
    this.previews.add(preview);
    return preview.finally(() => this.previews.delete(preview));
  }

  private async stored(repo: string): Promise<Manifest | undefined> {
    return (await this.engine.manifests()).find((manifest) => manifest.repo === repo);
  }

  private async untilStored(repo: string, bringing: Promise<unknown>): Promise<void> {
    let unsubscribe = () => {};
    const published = new Promise<void>((resolve) => {
      const check = async () => (await this.stored(repo)) && resolve();
      unsubscribe = this.engine.events.subscribe((event) => event.type === 'changed' && void check());
    });
    await Promise.race([bringing, published]).finally(unsubscribe);
  }

  private async read(): Promise<DowseError | undefined> {
    const { engine, host } = this;
    try {
      const { repos } = parseListing(await host.get(LISTING_PATH, true));
      if (repos.some(({ manifest }) => isOutdated(requireReadable(manifest)))) throw newerSite();
      const stored = await engine.manifests();
      const known = new Set([...this.editions.keys(), ...stored.map(({ repo }) => repo)]);
      this.editions = new Map(repos.map((listed) => [listed.manifest.repo, new Edition(host, listed)]));
      for (const { repo } of stored.filter(isOutdated))
        if (this.editions.has(repo)) await engine.library.unpublish(repo);
      // The first query will need it, and meets any failure again.
      if (stored.length === 0)
        this.editions
          .values()
          .next()
          .value?.contents()
          .catch(() => {});
      // With nothing stored, callers have waited for the listing.
      for (const repo of stored.length > 0 ? this.editions.keys() : []) {
        if (!known.has(repo)) engine.events.emit({ type: 'changed', repo });
      }
      return undefined;
    } catch (error) {
      return refusalOf(error);
    }
  }

  /** Removes what the site has withdrawn, and brings in the rest, one at a time and after those that are in use. */
  private async follow(): Promise<void> {
    const { engine } = this;
    if (await this.reading) return;
    for (const manifest of await engine.manifests()) {
      if (manifest.origin.kind === 'site' && !this.editions.has(manifest.repo)) await remove(engine, manifest);
    }
    if (this.editions.size > 1) await (this.calm ??= this.awaitCalm());
    for (const edition of this.editions.values()) {
      const { repo, indexedAt } = edition.manifest;
      await Promise.allSettled(Array.from(this.begun, (other) => engine.jobs.find(other, INDEXING)));
      const stored = await this.stored(repo);
      const isWhole = stored?.stage === 'indexed';
      if (this.begun.has(repo) || (isWhole && stored.indexedAt === indexedAt)) continue;
      await Promise.allSettled([this.bring(edition, isWhole ? UPDATING : INDEXING)]);
    }
  }

  private bring(edition: Edition, kind: string) {
    const { repo, origin } = edition.manifest;
    const calm = (this.calm ??= this.awaitCalm());
    this.begun.add(repo);
    return this.engine.jobs.run(repo, origin.name, kind, (job) => download(this.engine, job, edition, calm));
  }

  private async awaitCalm(): Promise<void> {
    await pause(this.waits.query);
    await Promise.allSettled(this.previews);
    await pause(this.waits.drawing);
  }
}
