/** The shortest call chains between two functions. */
import type { Graph, Link } from './calls';
import { NO_EDGE } from './flows';
import { EVIDENCE } from './graph';

export interface Chains {
  /** Each link's `edge` leads to its `node` from the link before it. */
  paths: Link[][];
  truncated: boolean;
}

const MAX_PATHS = 5;

/** For each function that leads to `to`, its next steps on the shortest ways there. Stops once `from` is among them. */
function waysTo(graph: Graph, from: number, to: number, follows: (link: Link) => boolean): Map<number, Link[]> {
  const ways = new Map<number, Link[]>([[to, []]]);
  for (let level = [to]; level.length > 0 && !ways.has(from);) {
    const found = new Map<number, Link[]>();
    for (const callee of level) {
      const callers = graph.callersOf(callee);
      if (graph.isNested(callee) && callers.length === 0) {
        callers.push({ node: graph.parents[callee], edge: NO_EDGE, evidence: EVIDENCE.scope });
      }
      for (const link of callers) {
        if (ways.has(link.node) || !follows(link)) continue;
        if (!found.has(link.node)) found.set(link.node, []);
        const steps = found.get(link.node)!;
        if (steps.length <= MAX_PATHS && steps.at(-1)?.node !== callee) steps.push({ ...link, node: callee });
      }
    }
    for (const [caller, steps] of found) ways.set(caller, steps);
    level = [...found.keys()];
  }
  return ways;
}

function* pathsFrom(step: Link, ways: Map<number, Link[]>): Generator<Link[]> {
  const next = ways.get(step.node)!;
  if (next.length === 0) yield [step];
  for (const link of next) for (const rest of pathsFrom(link, ways)) yield [step, ...rest];
}

/** No chain rests on a guess, or passes through a test unless it starts or ends in one. */
export function trace(graph: Graph, from: number, to: number): Chains {
  const allowsTests = graph.isTest(from) || graph.isTest(to);
  const follows = (link: Link) => link.evidence !== EVIDENCE.name && (allowsTests || !graph.isTest(link.node));
  const ways = waysTo(graph, from, to, follows);
  const paths: Link[][] = [];
  if (!ways.has(from)) return { paths, truncated: false };
  for (const path of pathsFrom({ node: from, edge: NO_EDGE, evidence: EVIDENCE.scope }, ways)) {
    if (paths.push(path) > MAX_PATHS) break;
  }
  const dispatchCount = (path: Link[]) => path.filter((link) => link.evidence === EVIDENCE.dispatch).length;
  paths.sort((first, second) => dispatchCount(first) - dispatchCount(second));
  return { paths: paths.slice(0, MAX_PATHS), truncated: paths.length > MAX_PATHS };
}
