/** What one pass over a file yields. Lines count from 1, with both ends included. Offsets count UTF-16 units. */

export const DEFINITION_KINDS = [
  'function',
  'method',
  'constructor',
  'macro',
  'class',
  'struct',
  'interface',
  'trait',
  'enum',
  'type',
  'module',
  'constant',
  'variable',
  'field',
  'heading',
] as const;

export type DefinitionKind = (typeof DEFINITION_KINDS)[number];

export interface Definition {
  name: string;
  /** The type or module that owns it, as in `Engine` for Go's `func (e *Engine) Run`. Empty at the top level. */
  owner: string;
  kind: DefinitionKind;
  /** The line of its name. */
  line: number;
  /** The first line of its doc comment and attributes, or else its own. */
  startLine: number;
  endLine: number;
  /** The index of the enclosing definition in the same file, or -1. */
  parent: number;
  /** The first sentence of its doc comment, without comment marks. */
  summary: string;
}

/** A run of lines that is ranked and shown as one. A file's passages are in order and cover each line once. */
export interface Passage {
  startLine: number;
  endLine: number;
  /** The index of the definition that it is about, or -1. */
  definition: number;
}

/** The facts that search needs. */
export interface Outline {
  /** In source order, so a parent comes before its children. */
  definitions: Definition[];
  passages: Passage[];
  /** Comments and docstrings, or the whole of a prose file, as ascending pairs of start and end offsets. */
  docs: number[];
  /** String literals of three characters or more, in the same form. They overlap no span of `docs`. */
  strings: number[];
  /** Whether the parser met syntax that it could not read. */
  partial: boolean;
}
