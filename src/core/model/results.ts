/** The shapes that the tools return. They are public, so their fields are in snake case. */
import type { DefinitionKind } from './facts';
import type { Listing, Origin, Skip } from './source';

export const STAGES = ['searchable', 'indexed', 'history'] as const;

export type Stage = (typeof STAGES)[number];

export interface RepoInfo {
  repo: string;
  name: string;
  /** The URL, or the name of what was picked. */
  source: string;
  origin: Origin;
  /** How it was read. A host's API brings no history. */
  route: Listing['route'];
  commit: string | null;
  committed_at: number | null;
  indexed_at: number;
  files: number;
  /** The size of the text. */
  bytes: number;
  stage: Stage;
}

export interface OpenedRepo {
  repo: string;
  commit: string | null;
  files: number;
  skipped: Skip[];
  /** Files with syntax that the parser could not read. All of their text is searchable. */
  partly_parsed: string[];
}

export interface SymbolInfo {
  uid: string;
  name: string;
  qualified_name: string;
  kind: DefinitionKind;
  path: string;
  line: number;
  end_line: number;
  module: string;
  ref: string;
  content?: string;
}

/** Matched text. Columns count UTF-16 units from 0, and the end is excluded. */
export interface Mark {
  line: number;
  start: number;
  end: number;
}

/** One signal's share of a result's rank. */
export interface Reason {
  signal: string;
  /** A phrase for people. */
  label: string;
  contribution: number;
}

export interface PassageResult {
  start_line: number;
  end_line: number;
  /** The kind of its symbol, or `text`. */
  chunk_type: DefinitionKind | 'text';
  symbol?: SymbolInfo;
  match_lines?: number[];
  ref: string;
  content?: string;
  /** Comes with `content`. */
  marks?: Mark[];
}

export interface SearchResult extends PassageResult {
  repo: string;
  path: string;
  language: string;
  score: number;
  method: 'keyword' | 'vector' | 'hybrid';
  matched_terms: string[];
  similarity?: number;
  reasons: Reason[];
  /** With `group_by_file`: the file's other matching passages. */
  more?: PassageResult[];
  /** With `group_by_file`: how many matching passages the file has, which can be more than are listed. */
  passage_count?: number;
}

/** A part of an index that an answer could not use. */
export interface Gap {
  repo: string;
  part: string;
  message: string;
}

export interface Coverage {
  complete: boolean;
  incomplete: Gap[];
  unavailable: Gap[];
}

export interface Facet {
  value: string;
  count: number;
}

export interface SearchAnswer {
  results: SearchResult[];
  total_count: number;
  truncated: boolean;
  coverage: Coverage;
  /** Words that were not found as typed, and what was searched for instead. */
  corrections: { from: string; to: string }[];
  /** Counts of matching files. */
  facets: { languages: Facet[]; folders: Facet[] };
}

export interface Suggestion {
  keyword: string;
  count: number;
  cooccurs_with: string[];
}

export interface FileInfo {
  path: string;
  language: string;
  size: number;
}

/** How far one step of a job has come. Several steps can run at once. */
export interface Progress {
  step: 'download' | 'unpack' | 'read' | 'parse' | 'deep' | 'history' | 'publish';
  done: number;
  /** 0 when unknown. */
  total: number;
  unit: 'bytes' | 'files' | 'objects' | 'passages' | 'commits';
  /** Something that the user should know while waiting. */
  note?: string;
}

export type EngineEvent =
  | { type: 'progress'; repo: string; name: string; progress: Progress }
  /** The stored repository or its answers changed, or it is gone. */
  | { type: 'changed'; repo: string }
  /** The user is removing it. Without this, a repository that goes was evicted. */
  | { type: 'removing'; repo: string }
  /** The repository's job ended. */
  | {
      type: 'idle';
      repo: string;
      error?: { code: string; message: string; details?: Readonly<Record<string, unknown>> };
    };
