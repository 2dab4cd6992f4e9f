import type { Manifest } from '../../core/index/manifest';
import { loadNames } from '../../core/index/names';
import { placeFiles, type IndexedFile, type RepoIndex } from '../../core/index/repo-index';
import { partlyParsed } from '../../core/index/symbols';
import type { OpenedRepo } from '../../core/model/results';
import { placeOfText, type PageCache, type TextPlace } from './pages';
import type { Parts, ShardParts, SnapshotParts } from './parts';
import type { Records } from './records';

/** One published state of a repository, in memory. It never changes: an update or a further stage makes another. */
export class Repo {
  /** Told when the graph, which is read only on demand, turns out to be gone. */
  onLoss: (() => void) | undefined;

  constructor(
    readonly manifest: Manifest,
    readonly index: RepoIndex,
    private readonly records: Records,
    private readonly pages: PageCache,
  ) {}

  get isParsed(): boolean {
    return this.index.shards[0].structure !== undefined;
  }

  get isEmbedded(): boolean {
    return this.index.shards[0].vectors !== undefined;
  }

  /** As the tools that open it answer. */
  describe(): OpenedRepo {
    const { repo, commit, files } = this.manifest;
    return { repo, commit, files, skipped: this.index.skipped, partly_parsed: partlyParsed(this.index) };
  }

  placeOf({ shard, slot }: IndexedFile): TextPlace {
    return placeOfText(this.manifest.family, shard, slot);
  }

  texts(files: readonly IndexedFile[]): Promise<string[]> {
    return this.pages.texts(files.map((file) => this.placeOf(file)));
  }

  async text(file: IndexedFile): Promise<string> {
    return (await this.texts([file]))[0];
  }

  /** A part that search does not load. Undefined until it is made. */
  async part<Name extends keyof SnapshotParts>(part: Name): Promise<Parts[Name] | undefined> {
    const [record] = (await this.records.find(this.manifest.family, [this.manifest.snapshot], part)) ?? [];
    if (!record && part === 'graph' && this.index.graph) this.onLoss?.();
    return record;
  }

  /** The same for each of `index.shards`. */
  shardParts<Name extends keyof ShardParts>(part: Name): Promise<Parts[Name][] | undefined> {
    return this.records.find(this.manifest.family, this.manifest.shards, part);
  }
}

/** Undefined when a part that keyword search needs has yet to be derived. */
export async function loadRepo(manifest: Manifest, records: Records, pages: PageCache): Promise<Repo | undefined> {
  const { family, repo, origin } = manifest;
  const ofShards = <Name extends keyof ShardParts>(part: Name) => records.find(family, manifest.shards, part);
  const ofSnapshot = async <Name extends keyof SnapshotParts>(part: Name) =>
    (await records.find(family, [manifest.snapshot], part))?.[0];
  // The names come first, so that they are unpacked while the rest is still being read.
  const [names, snapshot, catalogues, traits, summary, tokens, postings, spellings, structures, vectors] =
    await Promise.all([
      ofSnapshot('names').then((packed) => packed && loadNames(packed)),
      records.one(family, manifest.snapshot, 'snapshot'),
      records.all(family, manifest.shards, 'catalogue'),
      ofSnapshot('traits'),
      ofSnapshot('summary'),
      ofShards('tokens'),
      ofShards('postings'),
      ofShards('spellings'),
      ofShards('structure'),
      ofShards('vectors'),
    ]);
  if (!names || !traits || !tokens || !postings || !spellings) return undefined;

  const shards = manifest.shards.map((id, position) => ({
    id,
    catalogue: catalogues[position],
    tokens: tokens[position],
    postings: postings[position],
    spellings: spellings[position],
    structure: structures?.[position],
    vectors: structures && vectors?.[position],
  }));
  const index = { repo, name: origin.name, root: origin.root, names, ...placeFiles(snapshot, traits, shards, summary) };
  return new Repo(manifest, index, records, pages);
}
