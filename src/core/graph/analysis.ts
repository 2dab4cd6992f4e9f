/** Everything that the tools read of one snapshot's graph. Each part is worked out when it is first needed. */
import type { Graph } from './calls';
import { entriesOf, type Entry } from './entries';
import { Flows } from './flows';
import { Directory } from './lookup';
import { weightsOf, type Weights } from './weights';

/** Bounds the walk back from code that nearly everything calls. */
const MAX_VISITS = 300;
const MAX_CHECKED = 40;

export class Analysis {
  readonly weights: Weights;
  readonly entries: Map<number, Entry>;
  readonly flows: Flows;
  /** Of routes and commands, in tests too. */
  readonly labels: Map<number, string>;
  private names: Directory | undefined;

  constructor(readonly graph: Graph) {
    this.weights = weightsOf(graph);
    this.entries = entriesOf(graph, this.weights);
    this.labels = new Map(graph.record.handlers.map(({ node, label }) => [node, label]));
    this.flows = new Flows(graph, this.weights);
  }

  get directory(): Directory {
    return (this.names ??= new Directory(this.graph));
  }

  entryAt(node: number): Entry {
    return this.entries.get(node) ?? { node, kind: 'symbol', rank: 0 };
  }

  /** From 0 to 1: its rank beside that of the best entry point. */
  standingOf(node: number): number {
    const [best] = this.entries.values();
    return best ? this.entryAt(node).rank / best.rank || 0 : 0;
  }

  /** The top of a file is a flow only where the file is a program. */
  canStart(node: number): boolean {
    return this.entries.has(node) || this.graph.runsCode(node);
  }

  /** Entry points whose flows show one of some functions, best first. */
  flowsThrough(nodes: readonly number[], limit: number): Entry[] {
    const wanted = new Set(nodes);
    const above = new Set(nodes);
    let visits = 0;
    for (const node of above) {
      if (visits++ === MAX_VISITS || above.size > nodes.length + MAX_VISITS) break;
      for (const caller of this.flows.stepsBefore(node)) above.add(caller);
    }
    const shows = ({ node }: Entry) => [...this.flows.from(node).places.keys()].some((step) => wanted.has(step));
    const nearest = [...above].flatMap((node) => this.entries.get(node) ?? []).slice(0, MAX_VISITS);
    nearest.sort((first, second) => second.rank - first.rank);
    const found: Entry[] = [];
    for (const entry of nearest.slice(0, MAX_CHECKED)) if (found.length < limit && shows(entry)) found.push(entry);
    return found;
  }
}
