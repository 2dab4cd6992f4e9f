import { RELATION } from '../../core/graph/graph';
import { extentOf, impactOf, type Reached } from '../../core/graph/impact';
import type { Coupling } from '../../core/history/coupling';
import type { Affected, ImpactAnswer } from '../../core/model/graph-results';
import { habitsOf } from '../history/partners';
import { RELATIONSHIPS } from './context';
import type { GraphView } from './view';

const MAX_PROCESSES = 10;
/** How much of a cut list may go to files that only change with it. */
const HABITS_SHARE = 0.2;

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

export function impactOfChange(
  view: GraphView,
  coupling: Coupling,
  node: number,
  depth: number,
  limit: number,
): ImpactAnswer {
  const { graph } = view;
  const changed = extentOf(graph, node);
  const reached = impactOf(graph, changed, depth);
  const code = reached.filter((item) => !graph.isTest(item.node));
  const tests = reached.filter((item) => graph.isTest(item.node));
  const habits = habitsOf(view, coupling, node);
  const listed = (items: Reached[], others: Affected[]) => {
    const kept = others.slice(0, Math.max(limit - items.length, Math.floor(limit * HABITS_SHARE)));
    const linked = firstOf(view, items, limit - kept.length).map((item) => affected(view, item));
    return [...linked, ...kept].sort((first, second) => first.depth - second.depth || second.score - first.score);
  };
  const totals = { total_count: code.length + habits.code.length, total_tests: tests.length + habits.tests.length };
  return {
    impact: listed(code, habits.code),
    tests: listed(tests, habits.tests),
    processes: view.flowsThrough(changed, MAX_PROCESSES).map((entry) => view.process(entry)),
    ...totals,
    truncated: Math.max(...Object.values(totals)) > limit,
  };
}
