import type { SourceApi } from './serve';
import type { Keyring, Sources } from '../../engine/ports/source';
import { connectTo, proxy, type Connection } from '../workers/rpc';
import { keysUnder, withDatabase } from './database';
import { createKeyring } from './keyring';
import { localOrigin } from './local/origin';
import { watchFolder } from './local/watch';

/** Sources that each run in a worker of their own, so that closing one stops it at once and frees its memory. */
export function workerSources(spawn: () => Worker): Sources {
  return sourcesOver(() => connectTo<SourceApi>(spawn()), createKeyring(import.meta.env.VITE_GIT_PROXY));
}

export function sourcesOver(connect: () => Connection<SourceApi>, keyring: Keyring): Sources {
  const stored: Sources['stored'] = ({ location }) =>
    withDatabase((database) => database.delete('downloads', keysUnder(location)));

  return {
    keyring,
    localOrigin,
    stored,
    watch: watchFolder,
    open(origin, local) {
      const connection = connect();
      return {
        async list(report) {
          const access = { ...(await keyring.accessTo(origin)), ...local };
          return connection.run((api) => api.list(origin, access, proxy(report)));
        },
        read: (entries) => connection.run((api) => api.read(entries)),
        close: () => connection.close(),
      };
    },
    async refs(origin) {
      const access = await keyring.accessTo(origin);
      const connection = connect();
      return connection.run((api) => api.refs(origin, access)).finally(() => connection.close());
    },
    cached: () =>
      withDatabase(async (database) => {
        const keys = [...(await database.getAllKeys('downloads')), ...(await database.getAllKeys('snapshots'))];
        return [...new Set(keys.map(([location]) => location))];
      }),
    async forget(origin) {
      await stored(origin);
      await keyring.usePublicProxy(origin, false);
      await withDatabase(async (database) => {
        await database.delete('snapshots', keysUnder(origin.location));
        await database.delete('scans', origin.location);
        await database.delete('folders', origin.location);
      });
    },
  };
}
