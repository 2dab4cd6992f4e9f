import { SERVICE_WORKER, type OfflineRequest, type OfflineStatus } from '../../core/model/offline';
import { opening } from '../state/opening.svelte';
import { repos } from '../state/repos.svelte';

/** How long the page must have had no work before it downloads what it does not need yet. */
const IDLE_MILLISECONDS = 3000;
/** Starting a service worker would slow the first results. */
const STARTING_MILLISECONDS = 1500;
const CHECK_MILLISECONDS = 3_600_000;

/** Whether the app is ready to run with no network, and whether a newer release has been deployed. */
class Offline {
  /** False where there can be no service worker, as in some private windows. */
  isPossible = $state(import.meta.env.PROD && 'serviceWorker' in navigator);
  /** Undefined until the service worker has started. */
  status: OfflineStatus | undefined = $state.raw();
  isFilling = $state(false);
  isOutdated = $state(false);
  #registration: ServiceWorkerRegistration | undefined;
  #isActive = $state(false);
  #calledAt = 0;

  get isReady(): boolean {
    return this.status?.missingBytes === 0;
  }

  async start() {
    if (!this.isPossible) return;
    navigator.serviceWorker.addEventListener('controllerchange', async () => {
      this.isOutdated = (await this.#ask(false))?.isSameRelease === false;
    });
    await new Promise((resolve) => setTimeout(resolve, STARTING_MILLISECONDS));
    this.#registration = await navigator.serviceWorker.register(SERVICE_WORKER).catch(() => undefined);
    this.isPossible = this.#registration !== undefined;
    await this.#ask(false);

    const savesData = (navigator as { connection?: { saveData: boolean } }).connection?.saveData;
    const resume = () => void (savesData || this.fill());
    $effect.root(() => {
      $effect(() => {
        if (!this.#isActive || opening.pending || repos.jobs.size > 0) return;
        const timer = setInterval(() => {
          if (Date.now() - this.#calledAt < IDLE_MILLISECONDS / 2) return;
          clearInterval(timer);
          resume();
        }, IDLE_MILLISECONDS);
        return () => clearInterval(timer);
      });
    });
    addEventListener('online', resume);
    addEventListener('vite:preloadError', this.#checkRelease);
    document.addEventListener('visibilitychange', () => document.hidden || this.#checkRelease());
    setInterval(this.#checkRelease, CHECK_MILLISECONDS);
  }

  /** The download does not start while the tools are in use. */
  noteCall() {
    this.#calledAt = Date.now();
  }

  /** The download waits whenever a tab is indexing. */
  fill = async () => {
    this.isFilling = !this.isReady;
    await this.#ask(true);
    this.isFilling = false;
    // Files that are gone from the site are the sign of a deploy.
    if (!this.isReady) this.#checkRelease();
  };

  #checkRelease = () => void this.#registration?.update().catch(() => {});

  async #ask(fill: boolean): Promise<OfflineStatus | undefined> {
    const worker = this.#registration?.active;
    if (!worker) return undefined;
    this.#isActive = true;
    const script = document.querySelector<HTMLScriptElement>('script[type=module]')!.src;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ script, fill } satisfies OfflineRequest, [port2]);
    const { data } = await new Promise<MessageEvent<OfflineStatus>>((resolve) => (port1.onmessage = resolve));
    port1.close();
    return (this.status = data);
  }
}

export const offline = new Offline();
