/** The store, in IndexedDB. A record that is not what was written is deleted when it is read, and so is just missing. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import type { Manifest } from '../../core/index/manifest';
import { DowseError, messageOf } from '../../core/model/errors';
import type { Store } from '../../engine/ports/store';
import { siteName } from '../site/address';
import { salvage } from './salvage';
import { sizeOf } from './size';

interface Schema extends DBSchema {
  manifests: { key: string; value: Manifest };
  records: { key: string; value: unknown };
  /** What each record measured when it was written. */
  sizes: { key: string; value: number };
}

type Names = StoreNames<Schema>[];
type Writing = IDBPTransaction<Schema, Names, 'readwrite'>;

const SCHEMA_VERSION = 1;
const RECORDS: Names = ['records', 'sizes'];

function explain(error: unknown): DowseError {
  const { name } = error as Error;
  if (name === 'QuotaExceededError') {
    return new DowseError(
      'storage_full',
      'The browser has no room left for this site. Remove a repository, or free some disk space, and try again.',
    );
  }
  if (name === 'VersionError') {
    return new DowseError(
      'newer_format',
      'A newer version of Dowse has stored indexes here, which are left untouched. Reload to update the app.',
    );
  }
  return new DowseError(
    'internal',
    `The browser's storage failed (${messageOf(error)}). Check that this site may store data, and reload.`,
  );
}

const under = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function databaseStore(name = siteName('dowse')): Store {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;

  async function open() {
    const forget = () => (opening = undefined);
    return openDB<Schema>(name, SCHEMA_VERSION, {
      upgrade(database) {
        database.createObjectStore('manifests', { keyPath: 'repo' });
        database.createObjectStore('records');
        database.createObjectStore('sizes');
      },
      blocking(_, __, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error) => {
      forget();
      throw error;
    });
  }

  async function using<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      return await work(await (opening ??= open()));
    } catch (error) {
      throw explain(error);
    }
  }

  /** A strict write also flushes those before it, so a manifest never reaches the disk ahead of its records. */
  function write(names: Names, request: (transaction: Writing) => Iterable<Promise<unknown>>): Promise<void> {
    return using(async (database) => {
      const durability = names === RECORDS ? 'relaxed' : 'strict';
      const transaction = database.transaction(names, 'readwrite', { durability });
      try {
        // The transaction's own error names the cause, where its requests say only that they were aborted.
        for (const pending of request(transaction)) pending.catch(() => {});
      } catch (error) {
        transaction.done.catch(() => {});
        transaction.abort();
        throw error;
      }
      await transaction.done;
    });
  }

  const remove: Store['delete'] = (keys) =>
    write(RECORDS, function* (transaction) {
      for (const key of keys) yield* RECORDS.map((store) => transaction.objectStore(store).delete(key));
    });

  const read = (keys: readonly string[]) =>
    using(async (database) => {
      const transaction = database.transaction(RECORDS);
      const readOne = async (key: string) => {
        const [record, size] = await Promise.all([
          transaction.objectStore('records').get(key),
          transaction.objectStore('sizes').get(key),
        ]);
        const isAbsent = record === undefined && size === undefined;
        return { record, isSound: isAbsent || sizeOf(record) === size };
      };
      const [found] = await Promise.all([Promise.all(keys.map(readOne)), transaction.done]).catch((error) => {
        // Chromium keeps a large value in a file of its own, and says this when that file is lost.
        if (error.name === 'NotReadableError') return [undefined];
        throw error;
      });
      return found;
    });

  async function get(keys: readonly string[]): Promise<unknown[]> {
    const found = await read(keys);
    if (!found && keys.length > 1) return (await Promise.all(keys.map((key) => get([key])))).flat();
    const unsound = keys.filter((_, position) => !found?.[position].isSound);
    if (unsound.length > 0) await remove(unsound);
    return keys.map((_, position) => (found?.[position].isSound ? found[position].record : undefined));
  }

  return {
    manifests: async () => (await using((database) => database.getAll('manifests'))).map(salvage),
    publish: (manifest) => write(['manifests'], (transaction) => [transaction.objectStore('manifests').put(manifest)]),
    unpublish: (repo) => write(['manifests'], (transaction) => [transaction.objectStore('manifests').delete(repo)]),
    get,
    put: (records) =>
      write(RECORDS, function* (transaction) {
        for (const [key, record] of records) {
          yield transaction.objectStore('records').put(record, key);
          yield transaction.objectStore('sizes').put(sizeOf(record), key);
        }
      }),
    keys: (prefix) => using((database) => database.getAllKeys('records', under(prefix))),
    sizes: () =>
      using(async (database) => {
        const { store, done } = database.transaction('sizes');
        const [keys, sizes] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
        return new Map(keys.map((key, position) => [key, sizes[position]]));
      }),
    delete: remove,
  };
}
