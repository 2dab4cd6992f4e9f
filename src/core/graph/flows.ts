/**
 * A flow is a call tree in source order. A whole call tree is endless, so it grows from its first function by always
 * taking the call that matters most next. The main path therefore goes deep, and side paths stay shallow.
 */
import { LRUCache } from 'lru-cache';
import { firstToEach, type Graph, type Link } from './calls';
import { EVIDENCE, RELATION } from './graph';
import type { Weights } from './weights';

export interface FlowNode extends Link {
  parent: FlowNode | undefined;
  depth: number;
  /** Its place among the calls of its parent. */
  position: number;
  /** From 1 at the first function, and falling. */
  importance: number;
  calls: FlowNode[];
  folded: FlowNode[];
  hidden: number;
  repeated: boolean;
}

export interface Flow {
  root: FlowNode;
  /** The most important place of each function that it shows or folds. */
  places: Map<number, FlowNode>;
  /** How many functions it shows. */
  size: number;
}

/** The `edge` of a step that is not reached by a call. */
export const NO_EDGE = -1;
export const DEFAULT_DEPTH = 8;
/** Each keystroke of a question weighs mostly the same ones. */
const REMEMBERED_FLOWS = 150;
const MAX_STEPS = 40;
const MAX_CALLS = 12;
/** With more implementations than this, as a writer or a visitor has, none of them is the flow. */
const MAX_DISPATCH = 4;
const MAX_TRIVIAL_WORK = 3;
/** A small function that this many others call is plumbing, such as logging. */
const SHARED_CALLERS = 10;
const MAX_SHARED_WORK = 40;
const LEAST_SHARE = 0.45;
const MOST_SHARE = 0.85;
const DISPATCH_SHARE = 0.8;
const OTHER_MODULE_SHARE = 0.85;

interface Option extends Link {
  position: number;
  /** How much of its caller's importance it gets. */
  share: number;
}

interface Options {
  /** Most important first. */
  steps: Option[];
  folded: Option[];
}

export class Flows {
  private readonly options = new Map<number, Options>();
  private readonly implementations = new Map<number, number[]>();
  private readonly recent = new LRUCache<number, Flow>({
    max: REMEMBERED_FLOWS,
    memoMethod: (start) => this.grow(start, DEFAULT_DEPTH),
  });

  constructor(
    private readonly graph: Graph,
    private readonly weights: Weights,
  ) {}

  /** The result is shared, so it must not be changed. */
  from(start: number, maxDepth = DEFAULT_DEPTH): Flow {
    return maxDepth === DEFAULT_DEPTH ? this.recent.memo(start) : this.grow(start, maxDepth);
  }

  private grow(start: number, maxDepth: number): Flow {
    const first = { node: start, edge: NO_EDGE, evidence: EVIDENCE.scope, position: 0, share: 1 };
    const root = stepOf(first, undefined);
    const steps = new Map<number, FlowNode>();
    const waiting = [root];
    for (let shown = 0; shown < MAX_STEPS && waiting.length > 0; shown++) {
      const step = takeBest(waiting);
      const options = this.optionsOf(step.node);
      if (step.parent) {
        step.parent.calls.push(step);
        step.parent.hidden--;
      }
      if (steps.has(step.node)) {
        step.repeated = options.steps.length > 0;
        continue;
      }
      steps.set(step.node, step);
      step.folded = options.folded.slice(0, MAX_CALLS).map((option) => stepOf(option, step));
      step.hidden = options.steps.length + options.folded.length - step.folded.length;
      if (step.depth < maxDepth)
        waiting.push(...options.steps.slice(0, MAX_CALLS).map((option) => stepOf(option, step)));
    }
    const places = new Map(steps);
    for (const step of steps.values()) {
      step.calls.sort((left, right) => left.position - right.position);
      for (const helper of step.folded) if (!places.has(helper.node)) places.set(helper.node, helper);
    }
    return { root, places, size: steps.size };
  }

  /** What a function calls that matters most. */
  mainStepOf(node: number): number | undefined {
    return this.optionsOf(node).steps[0]?.node;
  }

  /** The functions whose flows can lead to a function in one step. */
  stepsBefore(node: number): number[] {
    const { graph } = this;
    const callers = graph.callersOf(node).filter((link) => this.isFollowed(link));
    const before = new Set(callers.map((link) => link.node));
    if (graph.isNested(node)) before.add(graph.parents[node]);
    return [...before].filter((caller) => !graph.isAside(caller));
  }

  private isFollowed({ edge, evidence }: Link): boolean {
    if (evidence !== EVIDENCE.dispatch) return evidence !== EVIDENCE.name;
    return this.implementationsOf(this.graph.edges.targets[edge]).length > 0;
  }

  private implementationsOf(method: number): number[] {
    if (!this.implementations.has(method)) {
      const found = this.graph.overridersOf(method).filter((node) => !this.graph.isAside(node));
      this.implementations.set(method, found.length <= MAX_DISPATCH ? found : []);
    }
    return this.implementations.get(method)!;
  }

  /** What a function calls, and the functions inside it that it hands to others, once each and in source order. */
  private linksOf(caller: number): Link[] {
    const { graph } = this;
    const links = graph.linksFrom(caller, RELATION.calls).flatMap((link) => {
      if (link.evidence === EVIDENCE.name) return [];
      const others = graph.dispatches(link.edge) ? this.implementationsOf(link.node) : [];
      return [link, ...others.map((node) => ({ node, edge: link.edge, evidence: EVIDENCE.dispatch }))];
    });
    for (const node of graph.childrenOf(caller)) {
      const isHandedOn = graph.isNested(node) && this.weights.callers[node] === 0;
      if (isHandedOn) links.push({ node, edge: NO_EDGE, evidence: EVIDENCE.scope });
    }
    const lineOf = ({ node, edge }: Link) => (edge === NO_EDGE ? graph.line(node) : graph.edges.lines[edge]);
    links.sort((first, second) => lineOf(first) - lineOf(second));
    return firstToEach(links).filter(({ node }) => graph.runsCode(node));
  }

  private optionsOf(caller: number): Options {
    const known = this.options.get(caller);
    if (known) return known;
    const { graph } = this;
    const { work, callers } = this.weights;
    const isTrivial = ({ node }: Link) =>
      work[node] <= (callers[node] < SHARED_CALLERS ? MAX_TRIVIAL_WORK : MAX_SHARED_WORK);
    const appealOf = ({ node, evidence }: Link) =>
      (Math.log1p(work[node]) / Math.max(callers[node], 1) ** 0.2) *
      (evidence === EVIDENCE.dispatch ? DISPATCH_SHARE : 1) *
      (graph.moduleOf(node) === graph.moduleOf(caller) ? 1 : OTHER_MODULE_SHARE);

    const links = this.linksOf(caller).map((link, position) => ({ ...link, position, share: LEAST_SHARE }));
    const kept = links.filter((link) => !isTrivial(link));

    const best = kept.reduce((largest, link) => Math.max(largest, appealOf(link)), 0);
    const steps = kept.map((link) => ({
      ...link,
      share: LEAST_SHARE + ((MOST_SHARE - LEAST_SHARE) * appealOf(link)) / best,
    }));
    steps.sort((first, second) => second.share - first.share);
    const options = { steps, folded: links.filter(isTrivial) };
    this.options.set(caller, options);
    return options;
  }
}

function stepOf({ node, edge, evidence, position, share }: Option, parent: FlowNode | undefined): FlowNode {
  const depth = parent ? parent.depth + 1 : 0;
  const importance = share * (parent?.importance ?? 1);
  return {
    node,
    edge,
    evidence,
    parent,
    depth,
    position,
    importance,
    calls: [],
    folded: [],
    hidden: 0,
    repeated: false,
  };
}

function takeBest(waiting: FlowNode[]): FlowNode {
  let best = 0;
  for (let index = 1; index < waiting.length; index++)
    if (waiting[index].importance > waiting[best].importance) best = index;
  return waiting.splice(best, 1)[0];
}
