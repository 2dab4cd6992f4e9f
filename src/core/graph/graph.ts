/** The resolved graph, as it is stored: a few typed arrays over the numbering of `Nodes`. */

/** Raise it when the same facts would give another graph, so that stored ones are made again. */
export const GRAPH_VERSION = 1;

export const RELATION = {
  calls: 0,
  uses: 1,
  /** Also implements, and embeds. */
  extends: 2,
  imports: 3,
  /** From a method to the one of a supertype that it stands in for. */
  overrides: 4,
} as const;

export const EVIDENCE = { scope: 0, import: 1, type: 2, dispatch: 3, name: 4 } as const;

export interface Edges {
  /** The edges from node `i` are `starts[i]` up to `starts[i + 1]`. Its calls are in the order in which they run. */
  starts: Uint32Array;
  targets: Uint32Array;
  relations: Uint8Array;
  evidence: Uint8Array;
  lines: Uint32Array;
  /** `NO_COLUMN` where no name in the text stands for the edge. */
  columns: Uint16Array;
}

export const NO_COLUMN = 0xffff;

export interface Handled {
  node: number;
  kind: 'route' | 'command';
  label: string;
}

/** Each typed array has one item for each node. */
export interface Resolved {
  edges: Edges;
  /** Calls whose target could not be told. Calls that leave the repository are not among them. */
  unresolved: Uint16Array;
  /** How many calls and mentions stand in it: a measure of its code that comments do not swell. */
  sizes: Uint16Array;
  /** The type or module of each member, or -1. */
  owners: Int32Array;
  isPublic: Uint8Array;
  handlers: Handled[];
}

/** File `i` depends on `targets[starts[i]]` up to `targets[starts[i + 1]]`, by `weights` references each. */
export interface Dependencies {
  starts: Uint32Array;
  targets: Uint32Array;
  weights: Uint32Array;
}

/** What search needs of the graph. It is small, and each typed array has one item for each file. */
export interface GraphSummary {
  /** From 0 to 1. */
  centrality: Float32Array;
  /** Positions in `moduleNames`, or -1 for a file that is not parsed code. */
  modules: Int8Array;
  moduleNames: string[];
  dependencies: Dependencies;
}
