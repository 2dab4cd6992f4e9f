/** Where flows start, and what they are called. */
import { isCallable } from '../extract/kinds';
import type { EntryKind } from '../model/graph-results';
import { baseNameOf, folderOf } from '../text/paths';
import type { Graph } from './calls';
import { RELATION, type Handled } from './graph';
import { SIDE, type Weights } from './weights';

export interface Entry {
  node: number;
  kind: EntryKind;
  /** Of a route or a command. */
  label?: string;
  /** Higher for what a newcomer should see first. */
  rank: number;
}

const SCRIPT = /(?:^|\/)(?:__main__\.py|(?:main|cli|server)\.[cm]?[jt]sx?|bin\/[^/]+)$/;
const ROUTE_FILE = /(?:^|\/)(?:app|routes)(\/.*)?\/(?:route|\+server)\.[jt]s$/;
const VERBS = new Set(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);
const KIND_RANKS = { main: 1.6, command: 1.5, route: 1.4, api: 1, hub: 0.8, symbol: 0 };
const SIDE_RANK = 0.4;
/** For the public method of a type that is not public. */
const HIDDEN_RANK = 0.75;
/** Less work than this is a getter or a wrapper. */
const MIN_API_WORK = 6;
const MIN_HUB_WORK = 40;
/** Public functions that much of the repository itself calls are its helpers. */
const MAX_API_CALLERS = 8;

function isOffered(graph: Graph, node: number): boolean {
  const { isPublic, owners } = graph.record;
  if (!isPublic[node] || /(?:^|\/)internal\//.test(graph.file(node).path)) return false;
  return owners[node] < 0 || isPublic[owners[node]] === 1 || graph.kinds[owners[node]] !== 'class';
}

/** Next.js and SvelteKit route by folder, to a function that is named after the verb. */
function routeByFile(graph: Graph, node: number): Handled | undefined {
  if (!VERBS.has(graph.names[node]) || !graph.isFile(graph.parents[node])) return undefined;
  const match = ROUTE_FILE.exec(graph.file(node).path);
  return match ? { node, kind: 'route', label: `${graph.names[node]} ${match[1] || '/'}` } : undefined;
}

function kindOf(graph: Graph, { callers, work }: Weights, node: number): EntryKind | undefined {
  if (graph.isFile(node)) {
    return SCRIPT.test(graph.file(node).path) && graph.linksFrom(node, RELATION.calls).length > 0 ? 'main' : undefined;
  }
  if (!isCallable(graph.kinds[node]) || graph.kinds[node] === 'macro' || graph.isNested(node)) return undefined;
  if (/^[mM]ain$/.test(graph.names[node]) && callers[node] <= 1) return 'main';
  if (work[node] >= MIN_API_WORK && callers[node] <= MAX_API_CALLERS && isOffered(graph, node)) return 'api';
  // Work that nothing is seen to call is reached from outside, or through a table.
  return work[node] >= MIN_HUB_WORK && callers[node] === 0 ? 'hub' : undefined;
}

/** What tests and examples call is what users call. What the repository itself calls is less of a way in. */
function rankOf(graph: Graph, { work, callers, outsiders }: Weights, node: number, kind: EntryKind): number {
  const { isPublic, owners } = graph.record;
  let rank = (KIND_RANKS[kind] * Math.log1p(work[node])) / (1 + 0.1 * callers[node]);
  if (graph.file(node).traits & SIDE) rank *= SIDE_RANK;
  if (kind !== 'api') return rank;
  if (owners[node] >= 0 && !isPublic[owners[node]]) rank *= HIDDEN_RANK;
  return (
    rank * (0.6 + 0.3 * graph.summary.centrality[graph.fileOf[node]] + 0.1 * Math.min(Math.log1p(outsiders[node]), 5))
  );
}

/** By node, best first. */
export function entriesOf(graph: Graph, weights: Weights): Map<number, Entry> {
  const handled = new Map(graph.record.handlers.toReversed().map((handler) => [handler.node, handler]));
  const entries: Entry[] = [];
  for (let node = 0; node < graph.count; node++) {
    if (graph.isAside(node)) continue;
    const handler = handled.get(node) ?? routeByFile(graph, node);
    const kind = handler?.kind ?? kindOf(graph, weights, node);
    if (!kind) continue;
    entries.push({ node, kind, label: handler?.label, rank: rankOf(graph, weights, node, kind) });
  }
  entries.sort((first, second) => second.rank - first.rank);
  return new Map(entries.map((entry) => [entry.node, entry]));
}

export function flowName(graph: Graph, { node, kind, label }: Entry): string {
  const { path } = graph.file(node);
  const name = graph.qualifiedName(node);
  if (label) return kind === 'command' ? `${label} command` : label;
  if (graph.isFile(node)) return path;
  if (kind === 'main') return `${name} (${folderOf(path).replace(/\/?src$/, '') || path})`;
  if (name !== graph.names[node] || !/^[a-zA-Z][a-z]*$/.test(name)) return name;
  // One bare word, such as `New` or `parse`, needs its package or file.
  const stem = baseNameOf(path).replace(/\..*/, '');
  const holder = path.endsWith('.go') || /^(?:index|mod|lib|__init__)$/.test(stem) ? baseNameOf(folderOf(path)) : stem;
  return holder === '' || holder.toLowerCase() === name.toLowerCase() ? name : `${holder}.${name}`;
}
