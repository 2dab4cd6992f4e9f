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

/** A folder that was picked again takes the place of the remembered one, since it may have moved. */
export async function folderAt(origin: Origin, picked?: FileSystemDirectoryHandle): Promise<FileSystemDirectoryHandle> {
  if (picked) await withDatabase((database) => database.put('folders', picked, origin.location));
  const handle = picked ?? (await withDatabase((database) => database.get('folders', origin.location)));
  if (handle) return handle;
  throw needsFolder(origin);
}

export function needsFolder({ name }: Origin): DowseError {
  return new DowseError(
    'needs_folder',
    `The browser no longer lets Dowse read ${name}, or it has moved. Pick it again.`,
  );
}
