/** Call chains and flows, as the tools give them. */
import type { FlowNode } from '../../core/graph/flows';
import { MATCHED_SHARE, rankFlows } from '../../core/graph/rank-flows';
import { bestNodes } from '../../core/graph/relevance';
import { trace } from '../../core/graph/trace';
import type { FlowStep, ProcessAnswer, QueryAnswer, RankedProcess, TraceAnswer } from '../../core/model/graph-results';
import type { Engine } from '../engine';
import { matchDefinitions } from './match';
import type { GraphView } from './view';

const MAX_DEFINITIONS = 10;
/** The verb of "how does X work?" is no word of the subject. */
const FRAME = /^\s*how (?:does|do) (.{1,300}?) work\W*$/i;

export function traceBetween(view: GraphView, from: number, to: number): TraceAnswer {
  const { graph } = view;
  const { paths, truncated } = trace(graph, from, to);
  if (paths.length > 0) return { paths: paths.map((path) => path.map((link) => view.step(link))), truncated };
  const [start, end] = [from, to].map((node) => graph.qualifiedName(node));
  const cause =
    trace(graph, to, from).paths.length > 0
      ? `One leads the other way, from ${end} to ${start}.`
      : `Calls through function values and reflection are not followed; context shows the callers of ${end}.`;
  return { paths: [], truncated, note: `No chain of resolved calls leads from ${start} to ${end}. ${cause}` };
}

function flowStep(view: GraphView, step: FlowNode): FlowStep {
  const { node, depth, hidden, repeated } = step;
  return {
    ...view.step(step),
    summary: view.graph.text(node, 'summary'),
    depth,
    calls: step.calls.map((call) => flowStep(view, call)),
    folded: step.folded.map((helper) => view.symbol(helper.node)),
    hidden,
    repeated,
  };
}

/** A class's flow is that of its constructor. */
export function processFrom(view: GraphView, symbol: number, depth: number): ProcessAnswer {
  const [node = symbol] = view.graph.constructorsOf(symbol);
  const flow = view.flows.from(node, depth);
  const truncated = [...flow.places.values()].some((step) => step.hidden > 0);
  return { ...view.process(view.entryAt(node), flow), root: flowStep(view, flow.root), truncated };
}

export interface FlowQuery {
  query: string;
  task_context?: string;
  goal?: string;
  search_intention?: string;
  limit: number;
  max_symbols: number;
  offset: number;
  include_content: boolean;
}

export async function queryFlows(engine: Engine, view: GraphView, request: FlowQuery): Promise<QueryAnswer> {
  const { graph } = view;
  const { offset, limit } = request;
  const aims = [request.task_context, request.goal, request.search_intention];
  const { relevance, gaps } = await matchDefinitions(engine, view, request.query.replace(FRAME, '$1'), aims);

  const ranked = rankFlows(view, relevance, request.max_symbols);
  const page = ranked.slice(offset, offset + limit);

  const least = MATCHED_SHARE * Math.max(0, ...relevance.values());
  const inFlows = new Set(ranked.flatMap(({ shown }) => shown.map((step) => step.node)));
  const others = new Map(
    [...relevance].filter(
      ([node, score]) =>
        score >= least && !inFlows.has(node) && graph.kinds[node] !== 'heading' && graph.names[node] !== '_',
    ),
  );
  const definitions = bestNodes(others, MAX_DEFINITIONS);

  const listed = [...definitions, ...page.flatMap(({ shown }) => shown.map((step) => step.node))];
  const read = request.include_content ? await view.reader(listed) : undefined;
  const contentOf = (node: number) => read && { content: view.content(node, read) };
  const processes = page.map(({ flow, score, shown }): RankedProcess => ({
    ...view.process(view.entryAt(flow.root.node), flow),
    relevance: score,
    symbols: shown.map((step) => ({
      ...view.step(step),
      ...contentOf(step.node),
      depth: step.depth,
      summary: graph.text(step.node, 'summary'),
      matched: (relevance.get(step.node) ?? 0) >= least,
    })),
  }));
  return {
    processes,
    definitions: definitions.map((node) => ({ ...view.symbol(node), ...contentOf(node) })),
    total_processes: ranked.length,
    truncated: offset + limit < ranked.length,
    coverage: await engine.repos.coverageOf([view.repo], gaps),
  };
}
