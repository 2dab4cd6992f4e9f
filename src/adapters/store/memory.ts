/** A store for an engine that runs alone and keeps nothing, as on the command line. */
import pLimit, { type LimitFunction } from 'p-limit';
import type { Manifest } from '../../core/index/manifest';
import type { Store, Tabs } from '../../engine/ports/store';
import { sizeOf } from './size';

export function memoryStore(manifests = new Map<string, Manifest>(), records = new Map<string, unknown>()): Store {
  return {
    manifests: async () => [...manifests.values()],
    publish: async (manifest) => void manifests.set(manifest.repo, manifest),
    unpublish: async (repo) => void manifests.delete(repo),
    get: async (keys) => keys.map((key) => records.get(key)),
    put: async (added) => added.forEach((record, key) => records.set(key, record)),
    keys: async (prefix) => [...records.keys()].filter((key) => key.startsWith(prefix)).sort(),
    sizes: async () => new Map(Array.from(records, ([key, record]) => [key, sizeOf(record)])),
    delete: async (keys) => keys.forEach((key) => records.delete(key)),
  };
}

export function onlyTab(): Tabs {
  const locks = new Map<string, LimitFunction>();
  return {
    lock(name, work, signal) {
      if (!locks.has(name)) locks.set(name, pLimit(1));
      return new Promise((resolve, reject) => {
        const leave = () => reject(signal!.reason);
        signal?.addEventListener('abort', leave);
        const enter = () => {
          signal?.removeEventListener('abort', leave);
          signal?.throwIfAborted();
          return work();
        };
        locks.get(name)!(enter).then(resolve, reject);
      });
    },
    isLocked: async (name) => Boolean(locks.get(name)?.activeCount),
    hasOtherRelease: async () => false,
    tell() {},
    listen() {},
  };
}
