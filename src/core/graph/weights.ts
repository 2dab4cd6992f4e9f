/** How much each function matters to a reader: the work that it sets off, and how widely it is shared. */
import type { Graph } from './calls';
import { EVIDENCE, RELATION } from './graph';

export interface Weights {
  /** How many functions outside tests call it. */
  callers: Uint32Array;
  /** How many other files outside tests name it. */
  users: Uint32Array;
  /** Its own size, and its share of the work of what it calls. */
  work: Float32Array;
}

const ROUNDS = 4;
const CALLEE_SHARE = 0.7;
/** A long table of names is no more work than a long function. */
const MAX_OWN_WORK = 60;

export function weightsOf(graph: Graph): Weights {
  const { starts, targets, relations, evidence } = graph.edges;
  const callers = new Uint32Array(graph.count);
  const lastCaller = new Int32Array(graph.count).fill(-1);
  const users = new Uint32Array(graph.count);
  const lastUser = new Int32Array(graph.count).fill(-1);
  const calls: number[] = [];
  for (let node = 0; node < graph.count; node++) {
    if (graph.isTest(node)) continue;
    const file = graph.fileOf[node];
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      const callee = targets[edge];
      if (lastUser[callee] !== file && graph.fileOf[callee] !== file) users[callee]++;
      lastUser[callee] = file;
      const isCall = relations[edge] === RELATION.calls && evidence[edge] !== EVIDENCE.name;
      if (!isCall || callee === node || lastCaller[callee] === node) continue;
      lastCaller[callee] = node;
      callers[callee]++;
      calls.push(edge);
    }
  }

  const own = Float32Array.from(graph.record.sizes, (size) => Math.min(size, MAX_OWN_WORK));
  for (let node = graph.count - 1; node >= 0; node--) {
    if (graph.isNested(node)) own[graph.parents[node]] = Math.min(own[graph.parents[node]] + own[node], MAX_OWN_WORK);
  }
  let work = own;
  for (let round = 0; round < ROUNDS; round++) {
    const next = own.slice();
    for (const edge of calls) {
      next[graph.sources[edge]] += (CALLEE_SHARE * work[targets[edge]]) / Math.sqrt(callers[targets[edge]]);
    }
    work = next;
  }
  return { callers, users, work };
}
