import { DowseError } from '../model/errors';
import type { Origin } from '../model/source';
import { locate } from './locate';
import { parsePasted } from './pasted';
import { scopeOf, type OriginOptions } from './options';

export type { OriginOptions };

const EXAMPLE = { kind: 'example', name: 'dowse', location: 'example' } as const;
/** A user name this long, with no password beside it, is a token. */
const SHORTEST_TOKEN = 20;

/**
 * The origin that pasted text names. Spellings of one address give equal origins.
 *
 * `/tree/release/2.x/src` does not say where the branch ends, so all of it becomes `ref`, and the source settles it.
 */
export function originOf(text: string, options: OriginOptions = {}): Origin {
  if (text.trim() === EXAMPLE.location) {
    return { ...EXAMPLE, ...scopeOf({ ...options, ref: undefined }) };
  }
  const { url, branch } = parsePasted(text);
  const { name, location, place, folder } = locate(url);
  const chosen = options.ref?.trim() || branch;
  const ref = chosen ?? place;
  const root = options.root?.trim() || folder || (chosen && place && folderAfter(chosen, place));
  if (ref && !isRefLike(ref, chosen === undefined)) {
    throw new DowseError('unknown_ref', 'That is not a name that git allows for a branch, tag or commit. Check it.');
  }
  return { kind: 'git', name, location, ...scopeOf({ ...options, ref, root }) };
}

/** For what applies to a whole host, which may be given alone or by any repository on it. */
export function originOnHost(text: string): Origin {
  const host = /^((?:https?:\/\/)?[\w.-]+(?::\d+)?)\/?$/.exec(text.trim())?.[1];
  return originOf(host ? `${host}/owner/repo` : text);
}

/** The credential inside a pasted URL, fit for `Access.token`. */
export function tokenIn(text: string): string | undefined {
  if (text.trim() === EXAMPLE.location) return undefined;
  const { user, password } = parsePasted(text);
  if (password) return user ? `${user}:${password}` : password;
  return user.length >= SHORTEST_TOKEN ? user : undefined;
}

function folderAfter(ref: string, place: string): string {
  if (`${place}/`.startsWith(`${ref}/`)) return place.slice(ref.length);
  return place.split('/').slice(1).join('/');
}

function isRefLike(ref: string, mayHoldPath: boolean): boolean {
  return mayHoldPath || !/[\p{Cc} ~^:?*[\\]|\.\./u.test(ref);
}
