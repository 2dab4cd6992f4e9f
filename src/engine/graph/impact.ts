import { RELATION } from '../../core/graph/graph';
import { extentOf, impactOf, type Reached } from '../../core/graph/impact';
import type { Affected, ImpactAnswer } from '../../core/model/graph-results';
import { RELATIONSHIPS } from './context';
import type { GraphView } from './view';

const MAX_PROCESSES = 10;

function affected(view: GraphView, { node, depth, score, edge }: Reached): Affected {
  const { graph } = view;
  const { relations, targets, lines } = graph.edges;
  const isWholeImport = relations[edge] === RELATION.imports && graph.isFile(targets[edge]);
  return {
    path: graph.file(node).path,
    ...(!graph.isFile(node) && { symbol: view.symbol(node) }),
    relationship: RELATIONSHIPS[relations[edge]],
    depth,
    score: Number(score.toFixed(3)),
    ...(!isWholeImport && { line: lines[edge] }),
    via: graph.qualifiedName(targets[edge]),
  };
}

/** By depth and score. A cut list first gives every file a place, so that no large file crowds out the others. */
function firstOf({ graph }: GraphView, reached: Reached[], limit: number): Reached[] {
  const byStrength = (first: Reached, second: Reached) => first.depth - second.depth || second.score - first.score;
  const earlier = new Uint32Array(graph.files.length);
  const turns = reached.sort(byStrength).map((item) => ({ item, turn: earlier[graph.fileOf[item.node]]++ }));
  turns.sort((first, second) => first.item.depth - second.item.depth || first.turn - second.turn);
  return turns
    .slice(0, limit)
    .map(({ item }) => item)
    .sort((first, second) => byStrength(first, second) || first.node - second.node);
}

export function impactOfChange(view: GraphView, node: number, depth: number, limit: number): ImpactAnswer {
  const { graph } = view;
  const changed = extentOf(graph, node);
  const reached = impactOf(graph, changed, depth);
  const code = reached.filter((item) => !graph.isTest(item.node));
  const tests = reached.filter((item) => graph.isTest(item.node));
  return {
    impact: firstOf(view, code, limit).map((item) => affected(view, item)),
    tests: firstOf(view, tests, limit).map((item) => affected(view, item)),
    processes: view.flowsThrough(changed, MAX_PROCESSES).map((entry) => view.process(entry)),
    total_count: code.length,
    total_tests: tests.length,
    truncated: Math.max(code.length, tests.length) > limit,
  };
}
