import { DowseError } from '../model/errors';
import type { RepoInfo } from '../model/results';
import type { Listing, Origin } from '../model/source';

/** Covers the manifest and the durable records. Every later format keeps `format`, `repo`, `family` and `origin`. */
export const FORMAT = 1;

/** The one record that makes an index visible. It is written last. */
export interface Manifest {
  format: number;
  repo: string;
  /** Repositories from one location share their shards, under this prefix. */
  family: string;
  origin: Origin;
  route: Listing['route'];
  commit: string | null;
  committedAt: number | null;
  indexedAt: number;
  files: number;
  bytes: number;
  stage: 'searchable' | 'indexed';
  snapshot: string;
  shards: string[];
}

export function requireReadable(manifest: Manifest): Manifest {
  if (manifest.format <= FORMAT) return manifest;
  throw new DowseError(
    'newer_format',
    `${manifest.origin.name} was indexed by a newer version of Dowse, and is left untouched. Reload to update the app.`,
    { repo: manifest.repo },
  );
}

export function infoOf(manifest: Manifest): RepoInfo {
  const { repo, origin, route, commit, files, bytes, stage } = manifest;
  const isRemote = origin.kind === 'git' || origin.kind === 'site';
  return {
    repo,
    name: origin.name,
    source: isRemote ? origin.location : origin.name,
    origin,
    route,
    commit,
    committed_at: manifest.committedAt,
    indexed_at: manifest.indexedAt,
    files,
    bytes,
    stage,
  };
}
