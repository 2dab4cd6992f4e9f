/** The graph as the tools walk it: in both directions, and through interfaces and overrides. */
import { isCallable, isContract, isData } from '../extract/kinds';
import { TRAITS } from '../index/traits';
import { append } from '../model/lists';
import { orderByKey } from '../model/table';
import { EVIDENCE, RELATION, type Edges, type Resolved, type GraphSummary } from './graph';
import { Nodes, type NodeFile } from './nodes';

/** An edge, seen from one of its ends. */
export interface Link {
  /** The other end. */
  node: number;
  edge: number;
  evidence: number;
}

/** Code that starts no flow, and that flows from elsewhere do not enter by dispatch. */
const ASIDE = TRAITS.minified | TRAITS.generated | TRAITS.vendored;

export class Graph extends Nodes {
  readonly edges: Edges;
  /** The node that each edge leaves. */
  readonly sources: Uint32Array;
  private readonly incoming: { starts: Uint32Array; order: Uint32Array };
  private readonly owned: { starts: Uint32Array; order: Uint32Array };
  /** For each method, those that override or implement it directly. */
  private readonly overriding = new Map<number, number[]>();

  constructor(
    files: readonly NodeFile[],
    readonly record: Resolved,
    readonly summary: GraphSummary,
  ) {
    super(files);
    const { starts, targets, relations } = (this.edges = record.edges);
    this.sources = new Uint32Array(targets.length);
    for (let node = 0; node < this.count; node++) {
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        this.sources[edge] = node;
        if (relations[edge] === RELATION.overrides) append(this.overriding, targets[edge], node);
      }
    }
    this.incoming = orderByKey(targets, this.count);
    // Shifted by one, so that what has no owner falls into a group as well.
    this.owned = orderByKey(new Uint32Array(record.owners.map((owner) => owner + 1).buffer), this.count + 1);
  }

  isAside(node: number): boolean {
    return this.isTest(node) || (this.file(node).traits & ASIDE) !== 0;
  }

  /** Whether calling it runs code of its own. A variable does when it was set to a wrapped function. */
  runsCode(node: number): boolean {
    const kind = this.kinds[node];
    return isCallable(kind) || (isData(kind) && this.callsAnything(node));
  }

  callsAnything(node: number): boolean {
    const { starts, relations } = this.edges;
    return relations.subarray(starts[node], starts[node + 1]).includes(RELATION.calls);
  }

  /** Whether it is a function inside another. */
  isNested(node: number): boolean {
    return isCallable(this.kinds[node]) && isCallable(this.kinds[this.parents[node]]);
  }

  moduleOf(node: number): number {
    return this.summary.modules[this.fileOf[node]];
  }

  membersOf(node: number): Uint32Array {
    return this.owned.order.subarray(this.owned.starts[node + 1], this.owned.starts[node + 2]);
  }

  constructorsOf(type: number): number[] {
    return [...this.membersOf(type)].filter((member) => this.kinds[member] === 'constructor');
  }

  edgesTo(node: number): Uint32Array {
    return this.incoming.order.subarray(this.incoming.starts[node], this.incoming.starts[node + 1]);
  }

  /** In source order. */
  linksFrom(node: number, relation: number): Link[] {
    const { starts, targets, relations, evidence, lines, columns } = this.edges;
    const links: Link[] = [];
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      if (relations[edge] === relation) links.push({ node: targets[edge], edge, evidence: evidence[edge] });
    }
    return links.sort(
      ({ edge: first }, { edge: second }) => lines[first] - lines[second] || columns[first] - columns[second],
    );
  }

  linksTo(node: number, relation: number): Link[] {
    const { relations, evidence } = this.edges;
    const links: Link[] = [];
    for (const edge of this.edgesTo(node)) {
      if (relations[edge] === relation) links.push({ node: this.sources[edge], edge, evidence: evidence[edge] });
    }
    return links;
  }

  /** The methods that a method stands in for, however far up. */
  overriddenBy(method: number): number[] {
    return closureOf(method, (node) => this.linksFrom(node, RELATION.overrides).map((link) => link.node));
  }

  /** The methods that can run when a method is called, besides itself. */
  overridersOf(method: number): number[] {
    return this.overriding.has(method) ? closureOf(method, (node) => this.overriding.get(node) ?? []) : [];
  }

  /** One link for each call, each followed by those that dispatch can make of it. */
  calleesOf(caller: number): Link[] {
    const dispatched = new Set<number>();
    return this.linksFrom(caller, RELATION.calls).flatMap((link) => {
      if (!this.dispatches(link.edge) || dispatched.has(link.node)) return link;
      dispatched.add(link.node);
      const overriders = this.overridersOf(link.node);
      return [link, ...overriders.map((node) => ({ node, edge: link.edge, evidence: EVIDENCE.dispatch }))];
    });
  }

  callersOf(callee: number): Link[] {
    return this.linksTo(callee, RELATION.calls).concat(this.dispatchersTo(callee));
  }

  /** The calls of the methods that a method stands in for. */
  dispatchersTo(method: number): Link[] {
    const indirect = this.overriddenBy(method)
      .flatMap((method) => this.linksTo(method, RELATION.calls))
      .filter((link) => this.dispatches(link.edge));
    for (const link of indirect) link.evidence = EVIDENCE.dispatch;
    return indirect;
  }

  /** A guess is not followed further, and a method that calls the one that it overrides means that one. */
  dispatches(edge: number): boolean {
    const source = this.sources[edge];
    const target = this.edges.targets[edge];
    if (this.edges.evidence[edge] === EVIDENCE.name) return false;
    const callsUp = this.names[source] === this.names[target] && !isContract(this.kinds[this.parents[target]]);
    return !callsUp || !this.overriddenBy(source).includes(target);
  }
}

export function firstToEach(links: readonly Link[]): Link[] {
  const firsts = new Map<number, Link>();
  for (const link of links) if (!firsts.has(link.node)) firsts.set(link.node, link);
  return [...firsts.values()];
}

function closureOf(start: number, next: (node: number) => readonly number[]): number[] {
  const found = new Set([start]);
  for (const node of found) for (const other of next(node)) found.add(other);
  return [...found].slice(1);
}
