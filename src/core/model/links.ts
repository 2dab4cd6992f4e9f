/**
 * What a file says about other code, before any other file is known.
 *
 * Expressions and types are kept as chains: steps joined by dots, as in `Context.engine.trees.[].get`. Locals are
 * already replaced by what they hold, so a chain means the same wherever it stands in its file. The empty chain means that nothing is known.
 */
import type { Outline } from './facts';
import { packTable, type Row, type Table } from './table';

/** The steps of a chain that are no names. */
export const STEP = {
  /** As the first step, with a number: that definition of the same file. */
  definition: '@',
  /** As the first step, with a number: what that import brings. */
  module: '%',
  /** As the first step: a value of unknown type. */
  unknown: '?',
  /** As the first step: a literal, or another value whose type lies outside any repository. */
  builtin: '!',
  /** The result of a call. With a number, a later one of several results. */
  call: '(',
  instance: ':',
  element: '[]',
  /** Something that holds the value so far, or gives it when called. */
  collection: '*',
  supertype: '^',
} as const;

export interface Import {
  source: string;
  /** The member that is imported, `*` for all of them, or empty for the module itself. */
  name: string;
  /** What the file calls it. When empty, a member keeps its name, and a module goes by its `@namespace`. */
  alias: string;
}

export const REFERENCE = { call: 0, use: 1, supertype: 2 } as const;

export interface Reference {
  kind: number;
  /** The index of the enclosing definition, or -1. */
  from: number;
  line: number;
  /** Where its last name starts, from 0. */
  column: number;
  chain: string;
  /** How many arguments a call has, in a language with overloads. Otherwise -1. */
  arity: number;
}

/** Goes with the definition of the same index. */
export interface Declaration {
  /** The chain of the type that it belongs to, where that is not its parent. */
  owner: string;
  /** The chain of its type, or of what it returns. Several results are separated by commas. */
  value: string;
  /** How many parameters a function has, in a language with overloads or implicit interfaces. Otherwise -1. */
  arity: number;
  isPublic: boolean;
  /** Whether only the code around it can name it. */
  isLocal: boolean;
}

/** A name that has no definition: an export, or a field that a method sets. */
export interface Binding {
  /** The chain of the type that has it, or empty for the file. */
  owner: string;
  /** With `STEP.supertype` as the name, an extension gives its owner a supertype. */
  name: string;
  value: string;
}

/** A function that the code registers to be called from outside. */
export interface Handler {
  kind: 'route' | 'command';
  /** Such as `GET /users/:id`. */
  label: string;
  chain: string;
}

export interface Links {
  /** One row, where the file declares a package. */
  namespaces: { name: string }[];
  imports: Import[];
  declarations: Declaration[];
  bindings: Binding[];
  references: Reference[];
  handlers: Handler[];
}

export type FileFacts = Outline & { links: Links };

export type PackedLinks = { [List in keyof Links]: TableOf<Links[List]> };

type TableOf<List> = List extends (infer T extends Row<T>)[] ? Table<T> : never;

export function noLinks(): Links {
  return { namespaces: [], imports: [], declarations: [], bindings: [], references: [], handlers: [] };
}

export function packLinks(files: readonly Links[]): PackedLinks {
  return {
    namespaces: packTable(files.map((file) => file.namespaces)),
    imports: packTable(files.map((file) => file.imports)),
    declarations: packTable(files.map((file) => file.declarations)),
    bindings: packTable(files.map((file) => file.bindings)),
    references: packTable(files.map((file) => file.references)),
    handlers: packTable(files.map((file) => file.handlers)),
  };
}
