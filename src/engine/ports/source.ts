import type { Progress } from '../../core/model/results';
import type { Entry, Listing, Origin, SkipReason } from '../../core/model/source';

/** Something that the user picked or dropped. */
export type Picked =
  | { kind: 'directory'; handle: FileSystemDirectoryHandle }
  /** Paths start below the folder. */
  | { kind: 'files'; name: string; files: { path: string; file: File }[] }
  | { kind: 'archive'; file: File };

/** What it takes to reach an origin. */
export interface Access {
  picked?: Picked;
  token?: string;
  proxy?: string;
}

/** One reading of one origin. */
export interface Source {
  list(report: (progress: Progress) => void): Promise<Listing>;
  /** The content of listed entries, in their order, or why one cannot be had. */
  read(entries: Entry[]): Promise<(Uint8Array | SkipReason)[]>;
  /** Stops its work at once and frees its memory. */
  close(): void;
}

export type OpenSource = (origin: Origin, access: Access) => Source;
