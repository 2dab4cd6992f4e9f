/** What a context pack should hold for each stage of work, most wanted first. */
import { isCallable, isType } from '../extract/kinds';
import { firstToEach, type Graph, type Link } from './calls';
import { EVIDENCE, RELATION } from './graph';

export type PackStage = 'plan' | 'review' | 'implement';

export interface Wish {
  kind: 'signature' | 'body' | 'caller' | 'test' | 'passage';
  node: number;
  /** The most that it may show. A signature ends sooner. */
  startLine: number;
  endLine: number;
  /** Why it is there, where that is not the definition's own summary. */
  reason?: string;
}

/** A caller up to this long is shown whole, and a longer one around the call. */
const WHOLE_CALLER_LINES = 20;
const AROUND_CALL = 4;
const PER_SUBJECT = 8;
/** Each further subject, and each further wish about one subject, comes this much later. */
const SUBJECT_DELAY = { plan: 1, review: 3, implement: 1 };
const DETAIL_DELAY = { plan: 4, review: 1, implement: 2.5 };

function definition(graph: Graph, kind: 'signature' | 'body', node: number, reason?: string): Wish {
  const startLine = graph.line(node, kind === 'body' ? 'startLine' : 'line');
  // A class ends before its first method, as its methods are wished for one by one.
  const method = isType(graph.kinds[node])
    ? graph.childrenOf(node).find((child) => isCallable(graph.kinds[child]))
    : undefined;
  const endLine = method === undefined ? graph.line(node, 'endLine') : graph.line(method, 'startLine') - 1;
  return { kind, node, startLine, endLine: Math.max(endLine, graph.line(node)), reason };
}

function distinct(links: Link[]): Link[] {
  return firstToEach(links.filter(({ evidence }) => evidence !== EVIDENCE.name));
}

function needs(graph: Graph, subject: number): Wish[] {
  const types = graph.linksFrom(subject, RELATION.uses).filter(({ node }) => isType(graph.kinds[node]));
  const callees = graph.linksFrom(subject, RELATION.calls);
  return distinct([...callees, ...types])
    .slice(0, PER_SUBJECT)
    .map(({ node }) => definition(graph, 'signature', node, `Used by ${graph.qualifiedName(subject)}`));
}

/** Callers and tests by turns. */
function users(graph: Graph, subject: number): Wish[] {
  const isCalled = isCallable(graph.kinds[subject]);
  const links = distinct([...graph.callersOf(subject), ...graph.linksTo(subject, RELATION.uses)]);
  const callers = links.filter(({ node }) => !graph.isTest(node)).slice(0, PER_SUBJECT);
  let tests = links.filter(({ node }) => graph.isTest(node));
  // Much code is tested only through its callers.
  if (tests.length === 0)
    tests = distinct(callers.flatMap(({ node }) => graph.callersOf(node))).filter(({ node }) => graph.isTest(node));
  const turns = Array.from({ length: PER_SUBJECT }, (_, turn) => [callers[turn], tests[turn]]).flat();
  return turns.filter(Boolean).map(({ node, edge }): Wish => {
    const line = graph.edges.lines[edge];
    const isShort = !graph.isFile(node) && graph.lineCount(node) <= WHOLE_CALLER_LINES;
    const [first, last] = graph.isFile(node) ? [1, Infinity] : [graph.line(node), graph.line(node, 'endLine')];
    return {
      kind: graph.isTest(node) ? 'test' : 'caller',
      node,
      startLine: isShort ? first : Math.max(first, line - AROUND_CALL),
      endLine: isShort ? last : Math.min(last, line + AROUND_CALL),
      reason: `${isCalled ? 'Calls' : 'Uses'} ${graph.qualifiedName(graph.edges.targets[edge])} on line ${line}`,
    };
  });
}

function wishesAbout(graph: Graph, subject: number, stage: PackStage): Wish[] {
  if (graph.isFile(subject)) return [{ kind: 'passage', node: subject, startLine: 1, endLine: Infinity }];
  if (stage === 'implement') return [definition(graph, 'body', subject), ...needs(graph, subject)];
  return [definition(graph, 'signature', subject), ...(stage === 'plan' ? needs : users)(graph, subject)];
}

export function wishesFor(graph: Graph, subjects: readonly number[], stage: PackStage): Wish[] {
  const timed = subjects.flatMap((subject, place) =>
    wishesAbout(graph, subject, stage).map((wish, detail) => ({
      wish,
      time: place * SUBJECT_DELAY[stage] + detail * DETAIL_DELAY[stage],
    })),
  );
  // The signature of what will be shown whole would take its first line from it.
  const shownWhole = new Set(stage === 'implement' ? subjects : []);
  return timed
    .sort((first, second) => first.time - second.time)
    .map(({ wish }) => wish)
    .filter(({ kind, node }) => kind !== 'signature' || !shownWhole.has(node));
}
