import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Snapshot } from './git/snapshot';
import type { Scan } from './local/scan';

interface Schema extends DBSchema {
  /** By location. */
  folders: { key: string; value: FileSystemDirectoryHandle };
  /** The files of an unfinished download, by location and blob id. */
  downloads: { key: [string, string]; value: Uint8Array };
  /** By location and ref. */
  snapshots: { key: [string, string]; value: Snapshot };
  /** By a folder's location. */
  scans: { key: string; value: Scan };
  /** What the keyring keeps, by kind and by the host or location that it is for. */
  access: { key: [string, string]; value: string };
}

const STORES = ['folders', 'downloads', 'snapshots', 'scans', 'access'] as const;

export type Database = IDBPDatabase<Schema>;

/** Opens the database for one piece of work, so that it never blocks another tab's upgrade. */
export async function withDatabase<T>(act: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('dowse-sources', 1, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name);
    },
  });
  return act(database).finally(() => database.close());
}

/** For what only saves time. A full disk, or a runtime with no IndexedDB, then costs just that time. */
export function withCache<T>(act: (database: Database) => Promise<T>): Promise<T | undefined> {
  return withDatabase(act).catch(() => undefined);
}

/** Every two-part key that starts with `first`. An array sorts after any string. */
export function keysUnder(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
