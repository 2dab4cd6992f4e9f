/** Makes a snapshot's graph record. */
import type { LanguageSpec } from '../extract/spec';
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import type { PackedLinks } from '../model/links';
import type { Resolved } from './graph';
import type { NodeFile } from './nodes';
import { baseNameOf } from './paths';
import { Program } from './program';
import { resolve } from './resolve';

export type SpecOf = (language: string) => LanguageSpec | undefined;

export interface GraphSources {
  /** Every shard has its structure. */
  index: RepoIndex;
  /** One for each of the index's shards. */
  links: readonly PackedLinks[];
  /** The texts of the files that `manifestsOf` lists, by path. */
  manifests: ReadonlyMap<string, string>;
  specOf: SpecOf;
}

/** The files that say where imports lead, such as `go.mod` and `tsconfig.json`. */
export function manifestsOf({ files }: RepoIndex, specOf: SpecOf): IndexedFile[] {
  const languages = new Set(files.map((file) => file.language));
  const patterns = [...languages].flatMap((language) => specOf(language)?.manifests ?? []);
  return files.filter(({ path }) => patterns.some((pattern) => pattern.test(baseNameOf(path))));
}

export function nodeFileOf({ path, traits, shard, slot }: IndexedFile): NodeFile {
  return { path, traits, slot, definitions: shard.structure!.definitions };
}

export function buildGraph({ index, links, manifests, specOf }: GraphSources): Resolved {
  const linksOf = new Map(index.shards.map((shard, position) => [shard, links[position]]));
  const files = index.files.map((file) => ({
    ...nodeFileOf(file),
    spec: specOf(file.language),
    links: linksOf.get(file.shard)!,
  }));
  return resolve(new Program(files, manifests));
}
