import { DowseError } from '../../core/model/errors';
import { missingFile } from '../../core/site/layout';
import type { SiteHost } from '../../engine/ports/site';
import { joined } from '../sources/bytes';
import { request } from '../sources/http';

/** `urlOf` turns a path from the site's top into its address. */
export function staticHost(urlOf: (path: string) => URL): SiteHost {
  return {
    async get(path, isFresh, signal = new AbortController().signal) {
      // A site can stand behind a sign-in, which takes its own cookies.
      const init = { signal, cache: isFresh ? 'reload' : 'force-cache', credentials: 'same-origin' } as const;
      const reply = await request(urlOf(path).href, init).catch((error) => {
        if (error.code !== 'unreachable') throw error;
        throw new DowseError('unreachable', 'This site could not be reached. Check your connection, and try again.');
      });
      if (reply.status !== 200) throw missingFile(path, `missing (status ${reply.status})`);
      return joined(reply.body);
    },
  };
}
