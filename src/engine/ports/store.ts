import type { Manifest } from '../../core/index/manifest';

/** Where indexes are kept. Each call is one transaction. A write that does not fit rejects with `storage_full`. */
export interface Store {
  manifests(): Promise<Manifest[]>;
  publish(manifest: Manifest): Promise<void>;
  unpublish(repo: string): Promise<void>;
  /** Undefined for a record that is not there. A malformed one is dropped, and so is not there either. */
  get(keys: readonly string[]): Promise<unknown[]>;
  put(records: ReadonlyMap<string, unknown>): Promise<void>;
  keys(prefix: string): Promise<string[]>;
  /** About how many bytes each record takes, by key. */
  sizes(): Promise<Map<string, number>>;
  delete(keys: readonly string[]): Promise<void>;
}

export type Notice = { type: 'changed' | 'stopping' | 'removing'; repo: string };

/** The other engines that share the store. */
export interface Tabs {
  /** Runs `work` while no other holder of the name does. The signal ends the wait. */
  lock<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  isLocked(name: string): Promise<boolean>;
  /** Whether one of them derives records of other versions. */
  hasOtherRelease(): Promise<boolean>;
  tell(notice: Notice): void;
  listen(listener: (notice: Notice) => void): void;
}
