import { IntList } from '../model/int-list';
import { orderByKey } from '../model/table';
import { NO_COLUMN, type Edges } from './graph';

/** Collects edges in any order of their sources. */
export class EdgeList {
  private readonly sources = new IntList();
  private readonly targets = new IntList();
  private readonly lines = new IntList();
  /** The column, the relation and the evidence, in 16, 8 and 8 bits. */
  private readonly details = new IntList();

  add(source: number, target: number, relation: number, evidence: number, line: number, column = NO_COLUMN): void {
    this.sources.push(source);
    this.targets.push(target);
    this.lines.push(line);
    this.details.push((Math.min(column, NO_COLUMN) << 16) | (relation << 8) | evidence);
  }

  pack(nodeCount: number): Edges {
    const { starts, order } = orderByKey(this.sources.view(), nodeCount);
    const [targets, lines, details] = [this.targets.view(), this.lines.view(), this.details.view()];
    const edges: Edges = {
      starts,
      targets: order.map((edge) => targets[edge]),
      lines: order.map((edge) => lines[edge]),
      relations: new Uint8Array(order.length),
      evidence: new Uint8Array(order.length),
      columns: new Uint16Array(order.length),
    };
    for (let edge = 0; edge < order.length; edge++) {
      const detail = details[order[edge]];
      edges.columns[edge] = detail >>> 16;
      edges.relations[edge] = (detail >>> 8) & 0xff;
      edges.evidence[edge] = detail & 0xff;
    }
    return edges;
  }
}
