import { DERIVATION } from '../../engine/library/parts';
import type { Notice, Tabs } from '../../engine/ports/store';
import { siteName } from './site';

export function browserTabs(): Tabs {
  const channel = new BroadcastChannel(siteName('dowse'));
  const work = siteName('dowse-work');
  const release = `${siteName('dowse-release')} `;
  const held = async () => (await navigator.locks.query()).held!.map((lock) => lock.name!);

  // Held for as long as this engine lives. A page that is not secure has no locks, and is told so by `connect`.
  void navigator.locks?.request(release + DERIVATION, { mode: 'shared' }, () => new Promise(() => {}));

  return {
    lock: async (name, task, signal) => navigator.locks.request(`${work} ${name}`, { signal }, task),
    isLocked: async (name) => (await held()).includes(`${work} ${name}`),
    hasOtherRelease: async () =>
      (await held()).some((name) => name.startsWith(release) && name !== release + DERIVATION),
    tell: (notice) => channel.postMessage(notice),
    listen: (listener) => channel.addEventListener('message', (event: MessageEvent<Notice>) => listener(event.data)),
  };
}
