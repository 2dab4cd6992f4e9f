/// <reference lib="webworker" />
/** The service worker. It answers only for the app's own files: never for a git host, a published index or another site. */
import { PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { appCache, PAGE } from '../src/adapters/offline/cache';
import { workerPolicy } from '../src/adapters/offline/policy';
import type { OfflineRelease, OfflineRequest, OfflineStatus } from '../src/core/model/offline';

declare const self: ServiceWorkerGlobalScope;
/** The build writes it in. */
declare const RELEASE: OfflineRelease;

/** How long a page that is cached waits for a network that neither answers nor fails. */
const PATIENCE_MILLISECONDS = 2000;

const release = RELEASE;
const cache = appCache(release);
const { scope } = self.registration;

function pathOf({ origin, pathname }: URL): string | undefined {
  return (origin + pathname).startsWith(scope) ? (origin + pathname).slice(scope.length) : undefined;
}

/** From the network first, so that a visit gets the release that is deployed. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const answered = fresh.then((response) => (response.status < 500 ? response : undefined)).catch(() => undefined);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  return (await Promise.race([answered, late])) ?? (await cache.page()) ?? fresh;
}

function governed(response: Response, url: string): Response {
  const headers = new Headers(response.headers);
  headers.append('Content-Security-Policy', workerPolicy(url));
  return new Response(response.body, { status: response.status, headers });
}

async function answer(event: ExtendableMessageEvent): Promise<OfflineStatus> {
  const { script, fill } = event.data as OfflineRequest;
  // The answer says what is still missing.
  if (fill) await cache.fill(event).catch(() => {});
  const missingBytes = await cache.missingBytes();
  const isSameRelease = cache.precache.getCacheKeyForURL(script) !== undefined;
  const isAlone = (await self.clients.matchAll({ type: 'window' })).length === 1 && !self.registration.installing;
  if (isSameRelease && isAlone && missingBytes === 0) await cache.dropOtherReleases();
  return { missingBytes, isSameRelease, bytes: release.files.reduce((sum, { bytes }) => sum + bytes, 0) };
}

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && ['', PAGE].includes(pathOf(url)!),
  ({ request }) => page(request),
);

registerRoute(
  // The deep model keeps its own runtime, beside its weights.
  ({ url }) => /^(assets\/(?!ort-.*\.wasm$)|models\/)[^/]+$/.test(pathOf(url) ?? ''),
  async (options) => {
    const response = await cache.assets.handle(options);
    return options.request.destination === 'worker' ? governed(response, options.url.href) : response;
  },
);

// A page that exports the site fetches `index.html` too, and must get it of one release with the rest.
const precached = new PrecacheRoute(cache.precache);
registerRoute((options) => options.request.destination !== '' && precached.match(options), precached.handler);

// What worked offline must go on doing so, so then a new release fetches its files before it takes over.
self.addEventListener('install', (event) => {
  event.waitUntil(
    cache
      .page()
      .then(async (cached) => cached && cache.fill(event))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  event.waitUntil(answer(event).then((status) => event.ports[0].postMessage(status)));
});
