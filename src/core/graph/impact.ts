/** What depends on some code: a walk back over calls, uses, imports and subtypes, one depth at a time. */
import { isType } from '../extract/kinds';
import type { Graph } from './calls';
import { EVIDENCE, RELATION } from './graph';

export interface Reached {
  node: number;
  depth: number;
  score: number;
  /** The edge that leaves it on the strongest way to the change. */
  edge: number;
}

/** By relation and by evidence: how surely a change passes along an edge. */
const RELATION_STRENGTH = [1, 0.8, 0.9, 0.5, 0.9];
const EVIDENCE_STRENGTH = [1, 1, 1, 0.6, 0.4];
const DEPTH_SHARE = 0.5;

/** A file or a type changes with everything in it. */
export function extentOf(graph: Graph, node: number): number[] {
  const inside = Array.from({ length: graph.endOf(node) - node }, (_, offset) => node + offset);
  return isType(graph.kinds[node]) ? [...new Set([...inside, ...graph.membersOf(node)])] : inside;
}

/** By depth, and otherwise in no order. Nothing of `changed` is among it. */
export function impactOf(graph: Graph, changed: readonly number[], maxDepth: number): Reached[] {
  const { relations, evidence } = graph.edges;
  const reached: Reached[] = [];
  /** Positions in `reached`, from 1. */
  const places = new Int32Array(graph.count);
  for (const node of changed) places[node] = -1;

  function reach(edge: number, how: number, depth: number, before: number): void {
    const node = graph.sources[edge];
    if (places[node] < 0) return;
    const score = before * RELATION_STRENGTH[relations[edge]] * EVIDENCE_STRENGTH[how];
    const known = places[node] > 0 ? reached[places[node] - 1] : undefined;
    if (!known) places[node] = reached.push({ node, depth, score, edge });
    else if (known.depth === depth && known.score < score) Object.assign(known, { score, edge });
  }

  function walkBack(node: number, depth: number, score: number): void {
    for (const edge of graph.edgesTo(node)) {
      // A method that overrides another depends on its signature, and not on what that one calls.
      if (depth === 1 || relations[edge] !== RELATION.overrides) reach(edge, evidence[edge], depth, score);
    }
    if (graph.kinds[node] !== 'method' || graph.isTest(node)) return;
    for (const link of graph.dispatchersTo(node)) reach(link.edge, EVIDENCE.dispatch, depth, score);
  }

  for (const node of changed) walkBack(node, 1, 1);
  const isFileChanged = graph.isFile(changed[0]);
  for (let index = 0; index < reached.length && reached[index].depth < maxDepth; index++) {
    const { node, depth, score, edge } = reached[index];
    const onlyImportsName = relations[edge] === RELATION.imports && !isFileChanged;
    if (evidence[edge] === EVIDENCE.name || onlyImportsName) continue;
    walkBack(node, depth + 1, score * DEPTH_SHARE);
    // A closure that is handed on runs for whoever called the function that made it.
    const maker = graph.isNested(node) && graph.edgesTo(node).length === 0 ? graph.parents[node] : undefined;
    if (maker !== undefined) walkBack(maker, depth + 1, score * DEPTH_SHARE);
  }
  return reached;
}
