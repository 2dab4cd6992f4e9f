/** One symbol's surroundings. */
import { firstToEach, type Link } from '../../core/graph/calls';
import { NO_EDGE } from '../../core/graph/flows';
import { EVIDENCE, NO_COLUMN, RELATION } from '../../core/graph/graph';
import { namedAt } from '../../core/graph/position';
import type { Coupling } from '../../core/history/coupling';
import type {
  ContextAnswer,
  LinkedSymbol,
  ReferencesAnswer,
  Relationship,
  SymbolAtAnswer,
} from '../../core/model/graph-results';
import { groupBy } from '../../core/model/lists';
import { cochangesOf } from '../history/partners';
import { EVIDENCE_NAMES, type GraphView } from './view';

const MAX_PROCESSES = 5;
const MAX_COCHANGES = 10;
const MAX_LINE_LENGTH = 300;

/** By `RELATION`. */
export const RELATIONSHIPS: Relationship[] = ['calls', 'uses', 'extends', 'imports', 'extends'];

/** The links of each symbol, with the surest first. Tests come last, and doubtful links after sure ones. */
function grouped({ graph }: GraphView, links: readonly Link[]): Link[][] {
  const doubtOf = (link: Link) => Math.max(link.evidence, EVIDENCE.type);
  const groups = groupBy(links, (link) => link.node);
  const surest = [...groups.values()].map((group) => group.sort((first, second) => doubtOf(first) - doubtOf(second)));
  return surest.sort(
    ([first], [second]) =>
      Number(graph.isTest(first.node)) - Number(graph.isTest(second.node)) || doubtOf(first) - doubtOf(second),
  );
}

function linkedSymbol(view: GraphView, links: Link[]): LinkedSymbol {
  const [{ node, edge, evidence }] = links;
  const lines = [...new Set(links.map((link) => view.graph.edges.lines[link.edge]))].sort(
    (first, second) => first - second,
  );
  return {
    ...view.symbol(node),
    site: view.site(edge),
    lines,
    evidence: EVIDENCE_NAMES[evidence],
    is_test: view.graph.isTest(node),
  };
}

export async function contextOf(
  view: GraphView,
  coupling: Coupling,
  node: number,
  limit: number,
  withContent: boolean,
): Promise<ContextAnswer> {
  const { graph } = view;
  const ends = (links: Link[]) => firstToEach(links).map((link) => link.node);
  const subtypes = [...ends(graph.linksTo(node, RELATION.extends)), ...graph.overridersOf(node)];
  const supertypes = [...ends(graph.linksFrom(node, RELATION.extends)), ...graph.overriddenBy(node)];
  const callers = grouped(
    view,
    [node, ...graph.constructorsOf(node)].flatMap((callee) => graph.callersOf(callee)),
  );
  // The closure of a route has no name of its own in the source, so its calls are also those of the code around it.
  const closures = graph.childrenOf(node).filter((child) => view.labels.get(child) === graph.names[child]);
  const callees = grouped(
    view,
    [node, ...closures].flatMap((caller) => graph.calleesOf(caller)),
  );
  const references = grouped(view, [...graph.linksTo(node, RELATION.uses), ...graph.linksTo(node, RELATION.imports)]);
  const members = [...graph.membersOf(node)];

  const linked = (groups: Link[][]) => groups.slice(0, limit).map((links) => linkedSymbol(view, links));
  const symbols = (nodes: number[]) =>
    nodes
      .sort((first, second) => Number(graph.isTest(first)) - Number(graph.isTest(second)))
      .slice(0, limit)
      .map((other) => view.symbol(other));
  const totals = {
    callers: callers.length,
    callees: callees.length,
    references: references.length,
    subtypes: subtypes.length,
    members: members.length,
  };
  const symbol = view.symbol(node);
  if (withContent) symbol.content = view.content(node, await view.reader([node]));
  return {
    symbol,
    ...(await view.heading(node)),
    callers: linked(callers),
    callees: linked(callees),
    references: linked(references),
    supertypes: symbols(supertypes),
    subtypes: symbols(subtypes),
    members: symbols(members),
    processes: view.flowsThrough([node], MAX_PROCESSES).map((entry) => view.process(entry)),
    cochanges: cochangesOf(view, coupling, node, Math.min(limit, MAX_COCHANGES)).symbols,
    unresolved: graph.record.unresolved[node],
    totals,
    truncated: Math.max(supertypes.length, ...Object.values(totals)) > limit,
  };
}

export async function referencesTo(
  view: GraphView,
  node: number,
  offset: number,
  limit: number,
): Promise<ReferencesAnswer> {
  const { graph } = view;
  const { lines, columns, relations } = graph.edges;
  const links = [
    ...graph.callersOf(node),
    ...graph.linksTo(node, RELATION.uses),
    ...graph.linksTo(node, RELATION.imports),
  ]
    .filter(({ edge }) => columns[edge] !== NO_COLUMN)
    .sort(
      (first, second) =>
        Number(graph.isTest(first.node)) - Number(graph.isTest(second.node)) ||
        graph.fileOf[first.node] - graph.fileOf[second.node] ||
        lines[first.edge] - lines[second.edge] ||
        columns[first.edge] - columns[second.edge],
    );
  const page = links.slice(offset, offset + limit);
  const read = await view.reader(page.map((link) => link.node));
  const references = page.map(({ node: from, edge, evidence }) => ({
    ...view.site(edge),
    column: columns[edge],
    text: read(from, lines[edge]).slice(0, MAX_LINE_LENGTH),
    from: view.symbol(from),
    relationship: RELATIONSHIPS[relations[edge]],
    evidence: EVIDENCE_NAMES[evidence],
    is_test: graph.isTest(from),
  }));
  return { symbol: view.symbol(node), references, total_count: links.length, truncated: offset + limit < links.length };
}

export async function symbolAtPlace(
  view: GraphView,
  path: string,
  line: number,
  column: number,
): Promise<SymbolAtAnswer> {
  const { graph } = view;
  const file = view.nodeOfFile(path);
  const read = await view.reader([file]);
  const { start, end, node, edge } = namedAt(graph, graph.fileOf[file], line, column, read(file, line));
  if (node === undefined)
    return { symbol: null, signature: '', summary: '', start, end, is_definition: false, evidence: null };
  const evidence = edge === NO_EDGE ? null : EVIDENCE_NAMES[graph.edges.evidence[edge]];
  return {
    symbol: view.symbol(node),
    ...(await view.heading(node)),
    start,
    end,
    is_definition: edge === NO_EDGE,
    evidence,
  };
}
