import type { Notice, Tabs } from '../../engine/ports/store';

const lockName = (name: string) => `dowse/${name}`;

export function browserTabs(): Tabs {
  const channel = new BroadcastChannel('dowse');
  return {
    lock: async (name, work, signal) => navigator.locks.request(lockName(name), { signal }, work),
    isLocked: async (name) => (await navigator.locks.query()).held!.some((lock) => lock.name === lockName(name)),
    tell: (notice) => channel.postMessage(notice),
    listen: (listener) => channel.addEventListener('message', (event: MessageEvent<Notice>) => listener(event.data)),
  };
}
