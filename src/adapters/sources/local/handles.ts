import { openDB, type IDBPDatabase } from 'idb';
import { DowseError } from '../../../core/model/errors';
import type { Origin } from '../../../core/model/source';

type Database = IDBPDatabase<{ handles: { key: string; value: FileSystemDirectoryHandle } }>;

async function withDatabase<T>(act: (database: Database) => Promise<T>): Promise<T> {
  const database: Database = await openDB('dowse-folders', 1, {
    upgrade: (created) => void created.createObjectStore('handles'),
  });
  return act(database).finally(() => database.close());
}

/** The id of a folder: the one that it had when picked before, else a new one. */
export function rememberFolder(handle: FileSystemDirectoryHandle): Promise<string> {
  async function findOrAdd(database: Database): Promise<string> {
    for (const id of await database.getAllKeys('handles')) {
      const known = await database.get('handles', id);
      if (await known?.isSameEntry(handle)) return id;
    }
    return database.put('handles', handle, `folder:${crypto.randomUUID()}`);
  }
  return navigator.locks.request('dowse-folders', () => withDatabase(findOrAdd));
}

/** The handle behind an origin, if it has one. The page may have to ask for permission to read it again. */
export async function folderHandle({ location }: Origin): Promise<FileSystemDirectoryHandle | undefined> {
  if (!location.startsWith('folder:')) return undefined;
  return withDatabase((database) => database.get('handles', location));
}

export async function rememberedFolder(origin: Origin): Promise<FileSystemDirectoryHandle> {
  const handle = await folderHandle(origin);
  if (handle) return handle;
  throw new DowseError('needs_folder', `${origin.name} is a folder on your disk. Pick it again to read it.`);
}

/** Call it when the last repository with this origin's location is removed. */
export async function forgetFolder({ location }: Origin): Promise<void> {
  if (location.startsWith('folder:')) await withDatabase((database) => database.delete('handles', location));
}
