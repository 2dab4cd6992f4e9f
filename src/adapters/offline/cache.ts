/**
 * The app's files in one cache, whose name holds the site's path. Releases share it: an asset's name changes with its
 * content, so a new release takes over at once, and an old tab still finds its own files.
 */
import { cacheNames, type WorkboxPlugin } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';
import { CacheFirst } from 'workbox-strategies';
import type { OfflineRelease } from '../../core/model/offline';
import { isAnyIndexing } from '../store/locks';

export const PAGE = 'index.html';

const POLL_MILLISECONDS = 500;
/** A file is the same whoever asks for it, but some hosts answer with `Vary: Origin`. */
const MATCH = { ignoreVary: true };

/** Some hosts answer a missing file with the page, and status 200. */
const onlyTheFileItself: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
    return response.status === 200 && (!isPage || request.url.includes(PAGE)) ? response : null;
  },
};

const afterIndexing: WorkboxPlugin = {
  async requestWillFetch({ request, event }) {
    while (event.type === 'install' && (await isAnyIndexing())) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
    return request;
  },
};

export function appCache({ files, optional }: OfflineRelease) {
  const precache = new PrecacheController({ plugins: [onlyTheFileItself, afterIndexing] });
  precache.addToCacheList(files);
  precache.strategy.matchOptions = MATCH;
  const cacheName = cacheNames.precache;
  const wanted = new Set([
    ...precache.getURLsToCacheKeys().values(),
    ...optional.map((url) => new URL(url, location.href).href),
  ]);
  const cached = async () => (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  let filling: Promise<unknown> | undefined;

  return {
    precache,
    assets: new CacheFirst({ cacheName, matchOptions: MATCH, plugins: [onlyTheFileItself] }),

    /** Goes on from what is cached. Workbox fills a cache only for an install, so it is told that this is one. */
    fill(event: ExtendableEvent): Promise<unknown> {
      const install = { type: 'install', waitUntil: (work: Promise<unknown>) => event.waitUntil(work) };
      return (filling ??= precache.install(install as ExtendableEvent).finally(() => (filling = undefined)));
    },

    /** The newest page that was cached with all its files, of this release or else an earlier one. */
    async page(): Promise<Response | undefined> {
      const cache = await caches.open(cacheName);
      return (await cache.matchAll(PAGE, { ...MATCH, ignoreSearch: true })).at(-1);
    },

    async missingBytes(): Promise<number> {
      const present = new Set(await cached());
      const missing = files.filter(({ url }) => !present.has(precache.getCacheKeyForURL(url)!));
      return missing.reduce((sum, { bytes }) => sum + bytes, 0);
    },

    async dropOtherReleases(): Promise<void> {
      const cache = await caches.open(cacheName);
      for (const url of await cached()) if (!wanted.has(url)) await cache.delete(url, MATCH);
    },
  };
}
