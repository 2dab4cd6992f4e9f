/** The store, in IndexedDB. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Manifest } from '../../core/index/manifest';
import { DowseError, messageOf } from '../../core/model/errors';
import type { Store } from '../../engine/ports/store';

interface Schema extends DBSchema {
  manifests: { key: string; value: Manifest };
  records: { key: string; value: unknown };
}

const SCHEMA_VERSION = 1;

function explain(error: unknown): DowseError {
  const { name } = error as Error;
  if (name === 'QuotaExceededError') {
    return new DowseError(
      'storage_full',
      'The browser has no room left for this site. Remove a repository, or free some disk space.',
    );
  }
  if (name === 'VersionError') {
    return new DowseError(
      'newer_format',
      'A newer version of Dowse has stored indexes here, which are left untouched. Reload to update the app.',
    );
  }
  const code = name === 'NotReadableError' || name === 'NotFoundError' ? 'damaged_index' : 'internal';
  return new DowseError(
    code,
    `The browser's storage failed (${messageOf(error)}). Check that this site may store data, and reload.`,
  );
}

export function databaseStore(name = 'dowse'): Store {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;

  function open() {
    return openDB<Schema>(name, SCHEMA_VERSION, {
      upgrade(database) {
        database.createObjectStore('manifests', { keyPath: 'repo' });
        database.createObjectStore('records');
      },
      blocking(_, __, event) {
        (event.target as IDBDatabase).close();
        opening = undefined;
      },
      terminated: () => (opening = undefined),
    });
  }

  async function using<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      return await work(await (opening ??= open()));
    } catch (error) {
      throw explain(error);
    }
  }

  /** A transaction's own error names the cause, where its requests say only that they were aborted. */
  async function finish(transaction: { done: Promise<void> }, requests: Promise<unknown>[]): Promise<void> {
    await Promise.all([transaction.done, Promise.allSettled(requests)]);
  }

  return {
    manifests: () => using((database) => database.getAll('manifests')),
    publish: (manifest) =>
      using((database) => {
        const transaction = database.transaction('manifests', 'readwrite', { durability: 'strict' });
        return finish(transaction, [transaction.store.put(manifest)]);
      }),
    unpublish: (repo) => using((database) => database.delete('manifests', repo)),
    get: (keys) =>
      using(async (database) => {
        const { store, done } = database.transaction('records');
        const [records] = await Promise.all([Promise.all(keys.map((key) => store.get(key))), done]);
        return records;
      }),
    put: (records) =>
      using((database) => {
        const transaction = database.transaction('records', 'readwrite', { durability: 'relaxed' });
        return finish(
          transaction,
          Array.from(records, ([key, record]) => transaction.store.put(record, key)),
        );
      }),
    keys: (prefix) => using((database) => database.getAllKeys('records', IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
    delete: (keys) =>
      using((database) => {
        const transaction = database.transaction('records', 'readwrite');
        return finish(
          transaction,
          keys.map((key) => transaction.store.delete(key)),
        );
      }),
  };
}
