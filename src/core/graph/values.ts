/** What a chain can stand for. */

/** Nothing is known of it. */
export const UNKNOWN = -1;
/** It lies outside the repository. */
export const EXTERNAL = -2;

/** Bounds cycles of aliases and supertypes. */
export const MAX_DEPTH = 40;

export interface Module {
  is: 'module';
  source: string;
  /** The file that named it. Submodules are found from there. */
  importer: number;
  files: number[];
}

/** An instance of a type, or the supertypes of one. */
export interface Typed {
  is: 'instance' | 'super';
  type: number;
}

export interface Collection {
  is: 'collection';
  element: Value;
}

/** A number from 0 is a definition's node. */
export type Value = number | Module | Typed | Collection;

export function isNode(value: Value | undefined): value is number {
  return typeof value === 'number' && value >= 0;
}

/** The definition that a value is, or is an instance of. Otherwise negative. */
export function nodeOf(value: Value): number {
  if (typeof value === 'number') return value;
  return value.is === 'instance' ? value.type : UNKNOWN;
}

/** A chain that is evaluated when it is first needed. */
export interface Deferred {
  chain: string;
  from: number;
  value?: Value;
}
