/** The stored repositories: which there are, and those that are in use. */
import { LRUCache } from 'lru-cache';
import { requireReadable, type Manifest } from '../../core/index/manifest';
import { DowseError } from '../../core/model/errors';
import type { Events } from '../events';
import type { Store, Tabs } from '../ports/store';
import { promptCollection } from './collect';
import { PageCache, pagesFrom } from './pages';
import { Records } from './records';
import { loadRepo, type Repo } from './repo';

const CACHED_CHARACTERS = 16_000_000;
const MOST_LOADED = 64;
const IDLE_MILLISECONDS = 60_000;

interface Loaded {
  manifest: Manifest;
  loading: Promise<Repo | undefined>;
}

function isSame(left: Manifest | undefined, right: Manifest | undefined): boolean {
  return left === right || JSON.stringify(left) === JSON.stringify(right);
}

export class Library {
  readonly records: Records;
  readonly pages: PageCache;
  private listed: Promise<Manifest[]> | undefined;
  private readonly loaded = new LRUCache<string, Loaded>({
    max: MOST_LOADED,
    ttl: IDLE_MILLISECONDS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (_, __, reason) => reason === 'expire' && promptCollection(),
  });
  /** The one last used stays however long the user is away. */
  private latest: Loaded | undefined;

  constructor(
    private readonly store: Store,
    private readonly tabs: Tabs,
    private readonly events: Events,
  ) {
    this.records = new Records(store);
    this.pages = new PageCache(pagesFrom(store), CACHED_CHARACTERS);
    tabs.listen(({ type, repo }) => {
      if (type === 'changed') this.changed(repo);
      if (type === 'removing') events.emit({ type, repo });
    });
  }

  manifests(): Promise<Manifest[]> {
    this.listed ??= this.store.manifests().catch((error) => {
      this.listed = undefined;
      throw error;
    });
    return this.listed;
  }

  /** As the store has it now. Another tab's notice can arrive later than the lock that it let go. */
  async current(repo: string): Promise<Manifest | undefined> {
    const known = (await this.manifests()).find((manifest) => manifest.repo === repo);
    const stored = (await this.store.manifests()).find((manifest) => manifest.repo === repo);
    if (!isSame(known, stored)) this.changed(repo);
    return stored;
  }

  /** Undefined when it needs to be derived again first. */
  async load(manifest: Manifest): Promise<Repo | undefined> {
    const { repo } = requireReadable(manifest);
    const known = this.loaded.get(repo) ?? this.latest;
    // A caller can hold a manifest that was replaced while it waited. What it loads must not be given to others.
    const isCurrent = known?.manifest.repo === repo && isSame(known.manifest, manifest);
    this.latest = isCurrent ? known : { manifest, loading: loadRepo(manifest, this.records, this.pages) };
    this.loaded.set(repo, this.latest);
    const loaded = await this.latest.loading.catch((error) => {
      this.unload(repo);
      throw error;
    });
    if (!loaded) this.unload(repo);
    return loaded;
  }

  async publish(manifest: Manifest): Promise<void> {
    await this.store.publish(manifest);
    this.announce(manifest.repo);
  }

  async unpublish(repo: string): Promise<void> {
    this.events.emit({ type: 'removing', repo });
    this.tabs.tell({ type: 'removing', repo });
    await this.store.unpublish(repo);
    this.announce(repo);
  }

  private announce(repo: string): void {
    this.changed(repo);
    this.tabs.tell({ type: 'changed', repo });
  }

  private changed(repo: string): void {
    this.listed = undefined;
    this.unload(repo);
    this.events.emit({ type: 'changed', repo });
  }

  private unload(repo: string): void {
    this.loaded.delete(repo);
    if (this.latest?.manifest.repo === repo) this.latest = undefined;
  }
}

/** The repository that an id or a name means. Without either, the only one. */
export function chooseManifest(manifests: readonly Manifest[], wanted: string | undefined): Manifest {
  const name = wanted?.toLowerCase();
  const matches = [
    manifests.filter(({ repo }) => wanted === undefined || repo === wanted),
    manifests.filter(({ origin }) => origin.name.toLowerCase() === name || origin.location === wanted),
    manifests.filter(({ origin }) => origin.name.toLowerCase().endsWith(`/${name}`)),
  ].find((found) => found.length > 0);
  if (matches?.length === 1) return matches[0];

  const ids = (matches ?? manifests).map(({ repo }) => repo);
  if (ids.length === 0) throw new DowseError('unknown_repo', 'No repository is stored. Add one with open_repo.');
  const cause = !matches
    ? `No stored repository is called "${wanted}"`
    : wanted
      ? `"${wanted}" names several repositories`
      : 'Several repositories are stored';
  throw new DowseError('unknown_repo', `${cause}. Set \`repo\` to one of ${ids.join(', ')}.`, { repos: ids });
}
