import { DERIVATION } from '../../engine/library/parts';
import type { Notice, Tabs } from '../../engine/ports/store';
import { siteName } from '../site/address';
import { heldLocks, WORK_LOCK } from './locks';

export function browserTabs(): Tabs {
  const channel = new BroadcastChannel(siteName('dowse'));
  const work = siteName(WORK_LOCK);
  const release = `${siteName('dowse-release')} `;

  // Held for as long as this engine lives. A page that is not secure has no locks, and is told so by `connect`.
  void navigator.locks?.request(release + DERIVATION, { mode: 'shared' }, () => new Promise(() => {}));

  return {
    lock: async (name, task, signal) => navigator.locks.request(`${work} ${name}`, { signal }, task),
    isLocked: async (name) => (await heldLocks()).includes(`${work} ${name}`),
    hasOtherRelease: async () =>
      (await heldLocks()).some((name) => name.startsWith(release) && name !== release + DERIVATION),
    tell: (notice) => channel.postMessage(notice),
    listen: (listener) => channel.addEventListener('message', (event: MessageEvent<Notice>) => listener(event.data)),
  };
}
