/** Makes a snapshot's graph record. */
import type { LanguageSpec } from '../extract/spec';
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import type { PackedLinks } from '../model/links';
import { centralityOf, dependenciesOf } from './dependencies';
import type { GraphRecord, GraphSummary } from './graph';
import { modulesOf } from './modules';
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

export function buildGraph({ index, links, manifests, specOf }: GraphSources): {
  record: GraphRecord;
  summary: GraphSummary;
} {
  const linksOf = new Map(index.shards.map((shard, position) => [shard, links[position]]));
  const files = index.files.map((file) => ({
    ...nodeFileOf(file),
    spec: specOf(file.language),
    links: linksOf.get(file.shard)!,
  }));
  return graphOfProgram(new Program(files, manifests));
}

export function graphOfProgram(program: Program): { record: GraphRecord; summary: GraphSummary } {
  const resolved = resolve(program);
  const dependencies = dependenciesOf(program, resolved.edges);
  const parsed = [...program.files.keys()].filter((file) => program.files[file].spec);
  const found = modulesOf(program, dependencies, parsed);
  const modules = new Int8Array(program.files.length).fill(-1);
  for (const [module, { files }] of found.entries()) for (const file of files) modules[file] = module;
  const centrality = centralityOf(program, dependencies);
  return {
    record: { ...resolved, dependencies },
    summary: { centrality, modules, moduleNames: found.map((module) => module.name) },
  };
}
