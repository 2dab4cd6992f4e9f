/** A syntax tree in columns, with its nodes in source order. A node's first child, if it has one, is the next node. */
export interface SyntaxTree {
  size: number;
  types: Uint16Array;
  /** The field that a node fills in its parent, or 0. */
  fields: Uint16Array;
  /** The innermost hidden rule that a node stands for, such as `expression`, or 0. */
  supertypes: Uint16Array;
  starts: Int32Array;
  ends: Int32Array;
  /** The first node past its descendants. */
  nexts: Int32Array;
}

/** The type of text that the parser could not read. No pattern matches it. */
export const ERROR_TYPE = 0;

/** A grammar's numbers for its names. */
export interface Vocabulary {
  /** By type: 1 for a rule or `ERROR_TYPE`, and 0 for a literal token. */
  named: Uint8Array;
  typeOf(name: string, isNamed: boolean): number | null;
  fieldOf(name: string): number | null;
}
