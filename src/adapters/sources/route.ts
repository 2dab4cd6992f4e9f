import { DowseError } from '../../core/model/errors';
import type { Origin, RefNames } from '../../core/model/source';
import { CLOSED_HOSTS } from '../../core/source/hosts';
import { refNames } from '../../core/source/refs';
import type { Access } from '../../engine/ports/source';
import type { Host } from './api/host';
import { findHost } from './api/find';
import { Remote } from './git/remote';
import { noCors, type Visit } from './http';

/** How to reach a repository: a direct clone if the host allows it, else the proxy, else the host's own API. */
export async function chooseRoute(origin: Origin, access: Access, visit: Visit): Promise<Remote | Host> {
  const { host } = new URL(origin.location);
  // Outside a browser there is no origin, and no CORS.
  const isClosed = 'origin' in globalThis && CLOSED_HOSTS.includes(host);
  if (!isClosed) {
    const direct = new Remote(origin, { token: access.token }, visit.signal);
    if (await answers(direct, 'cors')) return direct;
  }
  if (access.proxy) {
    const proxied = new Remote(origin, access, visit.signal);
    if (!access.isSiteProxy || (await answers(proxied, 'proxy'))) return proxied;
  }
  const api = await findHost(origin, access.token, visit);
  if (api) return api;
  throw noCors(host);
}

/** False if the remote fails for this reason. Any other failure is the user's to hear of. */
async function answers(remote: Remote, reason: 'cors' | 'proxy'): Promise<boolean> {
  try {
    await remote.refs();
    return true;
  } catch (error) {
    if (error instanceof DowseError && error.details?.[reason]) return false;
    throw error;
  }
}

export async function listRefs(origin: Origin, access: Access): Promise<RefNames> {
  const route = await chooseRoute(origin, access, { signal: new AbortController().signal });
  return route instanceof Remote ? refNames(await route.refs()) : route.refNames();
}
