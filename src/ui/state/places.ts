/** Changes of address, for `route.go` and `route.href`. */
import type { Lines, Link } from '../link/format';
import { sourceOf } from '../link/source';
import { repos } from './repos.svelte';
import { NO_DETAIL, route } from './route.svelte';

/** A file of the open repository. */
export function atFile(file: string, line?: number | Lines): Link {
  const lines = typeof line === 'number' ? { start: line, end: line } : line;
  return { ...NO_DETAIL, file, lines };
}

/** A definition, with its callers and callees beside it. */
export function atSymbol(symbol: { uid: string; path: string; line: number }): Link {
  return { ...atFile(symbol.path, symbol.line), symbol: symbol.uid };
}

/** A search of all repositories leads out of the open one. */
export function inRepo(repo: string): Link {
  const info = repos.find(repo);
  return info && route.link.scope === 'all' ? sourceOf(info) : {};
}
