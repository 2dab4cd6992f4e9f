import type { TreeEntry } from '../sources/git/objects';

/** A repository's objects, wherever they are. */
export interface Objects {
  /** The id of the newest commit. */
  readonly tip: string;
  /** Why there is nothing older, once `deepen` has said so. */
  readonly shortfall: string;
  /** The trees that `find` does not give, since they are parsed already. */
  readonly trees?: ReadonlyMap<string, TreeEntry[]>;
  /** The content is shared, so it must not be changed. */
  find(id: string): Promise<Uint8Array | undefined>;
  /** Tries to get the commits up to this many steps from the tip. False when no more can be had. */
  deepen(depth: number): Promise<boolean>;
  /** Call it once, with every blob that will be asked for. */
  expect(blobs: ReadonlySet<string>): Promise<void>;
}
