/** Changes of address, for `route.go` and `route.href`. */
import type { Lines, Link } from '../link/format';
import { sourceOf } from '../link/source';
import { repos } from './repos.svelte';
import { NO_DETAIL, NO_FILE, route } from './route.svelte';

export type View = Pick<Link, 'view' | 'of' | 'path' | 'to' | 'depth'>;

/** A file of the open repository. A view that is open stays beside it. */
export function atFile(file: string, line?: number | Lines): Link {
  const lines = typeof line === 'number' ? { start: line, end: line } : line;
  return { ...NO_FILE, file, lines };
}

/** A definition, with its callers and callees beside it. */
export function atSymbol(symbol: { uid: string; path: string; line: number }): Link {
  return { ...atFile(symbol.path, symbol.line), symbol: symbol.uid };
}

/** A flow, a trace, the impact of a change or the overview, in place of whatever is open. */
export function atView(view: View): Link {
  return { ...NO_DETAIL, ...view };
}

/** Closes the pane that lies on top. */
export function oneBack(): Link {
  return route.link.file ? NO_FILE : NO_DETAIL;
}

/** A search of all repositories leads out of the open one. */
export function inRepo(repo: string): Link {
  const info = repos.find(repo);
  return info && route.link.scope === 'all' ? sourceOf(info) : {};
}
