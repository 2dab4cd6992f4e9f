import type { Progress } from '../../core/model/results';
import type { AccessSettings, Entry, Listing, Origin, RefNames, SkipReason } from '../../core/model/source';
import type { OriginOptions } from '../../core/source/options';

/** Something that the user picked or dropped. */
export type Picked =
  | { kind: 'directory'; handle: FileSystemDirectoryHandle }
  /** Paths start below the folder. */
  | { kind: 'files'; name: string; files: { path: string; file: File }[] }
  | { kind: 'archive'; file: File };

/** What it takes to reach an origin. */
export interface Access {
  picked?: Picked;
  /** For a folder: its last commit, in place of the files that it holds now. */
  committedOnly?: boolean;
  token?: string;
  /** Given with a token only if the user has agreed that it may see the token. */
  proxy?: string;
  /** The user cannot turn the site's proxy off, so it is gone round when it is down. */
  isSiteProxy?: boolean;
}

/** One reading of one origin. */
export interface Reader {
  /** `report` is also told of the downloads that `read` makes. */
  list(report: (progress: Progress) => void): Promise<Listing>;
  /** The content of listed entries, in their order, or why one cannot be had. */
  read(entries: Entry[]): Promise<(Uint8Array | SkipReason)[]>;
}

export interface Source extends Reader {
  /** Stops its work at once and frees its memory. */
  close(): void;
}

/** Tokens and proxies. A token belongs to one host, and stays in memory unless it is to be kept. */
export interface Keyring {
  accessTo(origin: Origin): Promise<Access>;
  /** What is set, without the tokens themselves. */
  settings(): Promise<AccessSettings>;
  /** An empty token removes the host's token. */
  setToken(origin: Pick<Origin, 'location'>, token: string, keep?: boolean): Promise<void>;
  /** The user's own proxy. An empty URL removes it. */
  setProxy(url: string, seesTokens: boolean): Promise<void>;
  /** Whether this one repository goes through the public proxy. */
  usePublicProxy(origin: Pick<Origin, 'location'>, isUsed: boolean): Promise<void>;
}

/** Every way that code gets in. */
export interface Sources {
  readonly keyring: Keyring;
  open(origin: Origin, local?: Pick<Access, 'picked' | 'committedOnly'>): Source;
  localOrigin(picked: Picked, options?: OriginOptions): Promise<Origin>;
  refs(origin: Origin): Promise<RefNames>;
  /** Tells of changes in a folder. Gives the way to stop, or nothing where the browser cannot watch it. */
  watch(origin: Origin, onChange: () => void): Promise<(() => void) | undefined>;
  /** Call it once the origin's files are stored: it drops what was kept to resume their download. */
  stored(origin: Origin): Promise<void>;
  /** The locations of the remote repositories that something is kept for, to resume or shorten a download. */
  cached(): Promise<string[]>;
  /** Call it when the last repository at the origin's location is removed. */
  forget(origin: Origin): Promise<void>;
}
