/** Where a repository comes from. It is stored and shown, so it never holds a credential. */
export interface Origin {
  kind: 'git' | 'folder' | 'archive' | 'example' | 'site';
  /** What people call it: `team/shop`, or a folder's name. */
  name: string;
  /** Tells sources apart: a canonical URL, or an opaque id for something local. */
  location: string;
  /** A branch, tag or commit. The default branch when absent. */
  ref?: string;
  /** The only folder to index, without slashes at its ends. */
  root?: string;
  /** Globs. With `include`, only the files that match one are indexed. */
  include?: string[];
  exclude?: string[];
}

export type SkipReason = 'binary' | 'too-large' | 'symlink' | 'submodule' | 'unreadable';

/** A file that is not searchable. */
export interface Skip {
  path: string;
  reason: SkipReason;
}

export interface Entry {
  /** From the repository's top, with forward slashes. */
  path: string;
  /** Git's id of the content, whatever the source. */
  blob: string;
}

/** What a source holds at one moment, within its origin's root and globs. */
export interface Listing {
  /** The origin with what only the source could settle, such as where the ref in a `/tree/…` URL ends. */
  origin: Origin;
  /** A host's API brings no history. */
  route: 'git' | 'api' | 'local';
  commit: string | null;
  /** Milliseconds since the epoch. */
  committedAt: number | null;
  entries: Entry[];
  skipped: Skip[];
}

export interface RefNames {
  default_branch: string | null;
  branches: string[];
  tags: string[];
}

/** What the user has set to reach hosts. It holds no token. */
export interface AccessSettings {
  /** Each host is a URL's origin, such as `https://github.com`. */
  tokens: { host: string; kept: boolean }[];
  proxy: { url: string; sees_tokens: boolean } | null;
  /** The one that the site's owner has set. */
  site_proxy: string | null;
  /** The locations that go through the public proxy. */
  public_proxy: string[];
}
