/**
 * The kinds of stored record. Durable parts hold what only the source could give again. Every other part is derived
 * from them, and its key names the code that made it, so that a release with other code remakes it and migrates nothing.
 */
import { EXTRACTOR_VERSION } from '../../core/extract/version';
import { GRAPH_VERSION, type Resolved, type GraphSummary } from '../../core/graph/graph';
import type { Catalogue } from '../../core/index/catalogue';
import type { PackedNames } from '../../core/index/names';
import type { Postings, Spellings } from '../../core/index/postings';
import type { Snapshot } from '../../core/index/repo-index';
import type { Structure } from '../../core/index/structure';
import type { Tokens } from '../../core/index/tokens';
import type { PackedLinks } from '../../core/model/links';
import { CARDS_VERSION } from '../../core/vectors/cards';
import { TABLE_ID } from '../../core/vectors/models';
import type { Vectors } from '../../core/vectors/vectors';

export interface ShardParts {
  catalogue: Catalogue;
  tokens: Tokens;
  postings: Postings;
  spellings: Spellings;
  structure: Structure;
  /** With the language that each slot was parsed as. */
  links: PackedLinks & { languages: string[] };
  vectors: Vectors;
  /** It grows as the deep model reads on, so it is read from the store and never kept by `Records`. */
  deep: Map<string, Vectors>;
}

export interface SnapshotParts {
  snapshot: Snapshot;
  traits: Uint16Array;
  names: PackedNames;
  graph: Resolved;
  summary: GraphSummary;
}

export type Parts = ShardParts & SnapshotParts;
export type Part = keyof Parts;

/** Raise it when the same text would give other tokens, terms, traits or names. */
const WORDS_VERSION = 1;
const WORDS = `@${WORDS_VERSION}`;
const FACTS = `${WORDS}.${EXTRACTOR_VERSION}`;

const VERSIONS: Record<Part, string> = {
  catalogue: '',
  snapshot: '',
  tokens: WORDS,
  postings: WORDS,
  spellings: WORDS,
  traits: WORDS,
  names: WORDS,
  structure: FACTS,
  links: FACTS,
  vectors: `${FACTS}.${TABLE_ID}`,
  deep: `${FACTS}.${CARDS_VERSION}`,
  graph: `${FACTS}.${GRAPH_VERSION}`,
  summary: `${FACTS}.${GRAPH_VERSION}`,
};

/** Two releases with the same value can use each other's records. */
export const DERIVATION = [...new Set(Object.values(VERSIONS))].join('');

/** `owner` is a shard's id or a snapshot's. */
export function partKey(family: string, owner: string, part: Part): string {
  return `${family}/${owner}/${part}${VERSIONS[part]}`;
}

export function pageKey(family: string, shard: string, page: number): string {
  return `${family}/${shard}/text-${page}`;
}

/** For a record that outlives updates. It is deleted with its repository. */
export function repoKey({ family, repo }: { family: string; repo: string }, name: string): string {
  return `${family}/${repo}/${name}`;
}

export function parseKey(key: string): { family: string; owner: string; name: string; isOutdated: boolean } {
  const [family, owner = '', name = ''] = key.split('/');
  const part = name.split('@')[0];
  const isOutdated = Object.hasOwn(VERSIONS, part) && key !== partKey(family, owner, part as Part);
  return { family, owner, name, isOutdated };
}
