/** How much each function matters to a reader: the work that it sets off, and how widely it is shared. */
import { TRAITS } from '../index/traits';
import { IntList } from '../model/int-list';
import type { Graph } from './calls';
import { EVIDENCE, RELATION } from './graph';

/** Each has one item for each node. */
export interface Weights {
  /** How many functions of the product call it. */
  callers: Uint32Array;
  /** How many tests, examples and scripts do. */
  outsiders: Uint32Array;
  /** How many other files outside tests name it. */
  users: Uint32Array;
  /** Its own size, and its share of the work of what it calls. */
  work: Float32Array;
}

/** Code that uses the product, and is no part of it. */
export const SIDE = TRAITS.example | TRAITS.docs | TRAITS.tooling;

const ROUNDS = 4;
const CALLEE_SHARE = 0.7;
/** A long table of names is no more work than a long function. */
const MAX_OWN_WORK = 60;

/** `calls` has one edge for each caller and callee outside tests. */
function workOf(graph: Graph, calls: Uint32Array, callers: Uint32Array): Float32Array {
  const { sources, parents } = graph;
  const { targets } = graph.edges;
  const own = new Float32Array(graph.record.sizes);
  for (let node = graph.count - 1; node >= 0; node--) {
    own[node] = Math.min(own[node], MAX_OWN_WORK);
    if (graph.isNested(node)) own[parents[node]] += own[node];
  }
  let work = own;
  for (let round = 0; round < ROUNDS; round++) {
    const next = own.slice();
    for (const edge of calls) {
      next[sources[edge]] += (CALLEE_SHARE * work[targets[edge]]) / Math.sqrt(callers[targets[edge]] || 1);
    }
    work = next;
  }
  return work;
}

export function weightsOf(graph: Graph): Weights {
  const { starts, targets, relations, evidence } = graph.edges;
  const [callers, outsiders, users] = [0, 1, 2].map(() => new Uint32Array(graph.count));
  const [lastCaller, lastUser] = [0, 1].map(() => new Int32Array(graph.count).fill(-1));
  const calls = new IntList();
  for (let node = 0; node < graph.count; node++) {
    const file = graph.fileOf[node];
    const isTest = graph.isTest(node);
    const isSide = (graph.files[file].traits & SIDE) !== 0;
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      const target = targets[edge];
      if (!isTest && lastUser[target] !== file && graph.fileOf[target] !== file) users[target]++;
      lastUser[target] = file;
      const isCall = relations[edge] === RELATION.calls && evidence[edge] !== EVIDENCE.name;
      if (!isCall || target === node || lastCaller[target] === node) continue;
      lastCaller[target] = node;
      const isOutsider = isTest || (isSide && !(graph.file(target).traits & SIDE));
      (isOutsider ? outsiders : callers)[target]++;
      if (!isTest) calls.push(edge);
    }
  }
  return { callers, outsiders, users, work: workOf(graph, calls.view(), callers) };
}
