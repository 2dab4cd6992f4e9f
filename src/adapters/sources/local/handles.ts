import { DowseError } from '../../../core/model/errors';
import type { Origin } from '../../../core/model/source';
import { withDatabase, type Database } from '../database';

/** The location of a folder: the one that it had when picked before, else a new one. */
export function rememberFolder(handle: FileSystemDirectoryHandle): Promise<string> {
  async function findOrAdd(database: Database): Promise<string> {
    for (const location of await database.getAllKeys('folders')) {
      const known = await database.get('folders', location);
      if (await known?.isSameEntry(handle)) return location;
    }
    return database.put('folders', handle, `folder:${crypto.randomUUID()}`);
  }
  return navigator.locks.request('dowse-folders', () => withDatabase(findOrAdd));
}

export async function rememberedFolder(origin: Origin): Promise<FileSystemDirectoryHandle> {
  const handle = await withDatabase((database) => database.get('folders', origin.location));
  if (handle) return handle;
  throw needsFolder(origin);
}

export function needsFolder({ name }: Origin): DowseError {
  return new DowseError('needs_folder', `Dowse may no longer read the folder ${name}, or it has moved. Pick it again.`);
}
