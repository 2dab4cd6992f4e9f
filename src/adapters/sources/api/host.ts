import type { Entry, RefNames } from '../../../core/model/source';
import type { Client } from './client';

export interface TreeItem extends Entry {
  mode: string;
  size?: number;
}

export interface Commit {
  id: string;
  /** Milliseconds since the epoch. */
  committedAt: number;
}

/** One repository behind a code host's API. */
export interface Host {
  readonly client: Client;
  /** The most files that `texts` takes at once, or 0 if it cannot be used. */
  readonly batchSize: number;
  refNames(): Promise<RefNames>;
  /** The commit that a name gives, if any. It throws if the repository is missing or empty. */
  commit(ref: string): Promise<Commit | undefined>;
  isFile(commit: string, path: string): Promise<boolean>;
  /** All but the folders, at least within `root` and the folders that it `enters`. */
  tree(commit: string, root: string | undefined, enters: (folder: string) => boolean): AsyncIterable<TreeItem>;
  /** Each file as the host gives it in bulk: perhaps missing, cut short or re-encoded. */
  texts(commit: string, items: TreeItem[]): Promise<{ text?: string | null; size?: number }[]>;
  /** The exact bytes of one file. */
  bytes(commit: string, item: TreeItem): Promise<Uint8Array>;
}
