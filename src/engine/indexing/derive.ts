/** Makes the derived parts that an index lacks, from its stored text. Each part is stored as soon as it is made. */
import type { Manifest } from '../../core/index/manifest';
import { parseAttributes, traitsOf } from '../../core/index/traits';
import { DowseError } from '../../core/model/errors';
import { unpackStrings } from '../../core/model/table';
import { languageKind } from '../../languages/detect';
import type { Core } from '../context';
import { manifestsAmong } from '../graph/manifests';
import type { Job } from '../jobs';
import { pageKeysOf, pagesFrom, placeOfText } from '../library/pages';
import { partKey, type Part, type Parts, type ShardParts } from '../library/parts';
import type { Indexer } from './indexer';

type Stored = Awaited<ReturnType<typeof readStored>>;
type StoredShard = Stored['shards'][number];
type StoredFile = Stored['files'][number];

async function readStored({ ports, library }: Core, manifest: Manifest) {
  const { family } = manifest;
  const [keys, snapshot, catalogues] = await Promise.all([
    ports.store.keys(`${family}/`),
    library.records.one(family, manifest.snapshot, 'snapshot'),
    library.records.all(family, manifest.shards, 'catalogue'),
  ]);
  const shards = manifest.shards.map((id, position) => ({ id, position, catalogue: catalogues[position] }));
  const files = unpackStrings(snapshot.paths).map((path, id) => {
    const shard = shards[snapshot.shards[id]];
    const slot = snapshot.slots[id];
    return { id, path, shard, slot, language: shard.catalogue.languages[slot] };
  });
  return { keys: new Set(keys), shards, files };
}

/** Like `Promise.all`, but no work outlives it, so none writes after its job has cleaned up. */
async function allEnded(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

export class Deriver {
  /** The number of files that this has parsed. */
  parsed = 0;
  private lacksModel = false;

  private constructor(
    private readonly core: Core,
    private readonly job: Job,
    private readonly manifest: Manifest,
    private readonly stored: Stored,
  ) {}

  static async of(core: Core, job: Job, manifest: Manifest): Promise<Deriver> {
    return new Deriver(core, job, manifest, await readStored(core, manifest));
  }

  /** All that keyword search needs. */
  async makeSearchable(): Promise<void> {
    await allEnded([this.makeWords(), this.makeNames()]);
  }

  async makeIndexed(): Promise<void> {
    await this.makeWords();
    await this.parseShards();
    // The one long task starts first, and the many short ones fill the other workers.
    await allEnded([
      this.ensure(this.manifest.snapshot, ['graph', 'summary'], await this.linkTask()),
      this.makeNames(),
      ...this.stored.shards.map((shard) => this.ensure(shard.id, ['vectors'], () => this.embed(shard))),
    ]);
  }

  private makeNames(): Promise<void> {
    const { snapshot, origin } = this.manifest;
    const paths = this.stored.files.map(({ path }) => path);
    return this.ensure(snapshot, ['names'], async () => ({
      names: await this.work((indexer) => indexer.indexNames(paths, origin.root)),
    }));
  }

  private async makeWords(): Promise<void> {
    const indexWords = (shard: StoredShard) =>
      this.work(async (indexer) => indexer.indexWords(await this.textsOf(shard)));
    await allEnded([
      ...this.stored.shards.map((shard) =>
        this.ensure(shard.id, ['tokens', 'postings', 'spellings'], () => indexWords(shard)),
      ),
      this.ensure(this.manifest.snapshot, ['traits'], async () => ({ traits: await this.traits() })),
    ]);
  }

  private async traits(): Promise<Uint16Array> {
    const attributes = parseAttributes(
      await this.read(this.stored.files.filter(({ path }) => /(^|\/)\.gitattributes$/.test(path))),
    );
    return Uint16Array.from(this.stored.files, ({ path, language, shard, slot }) => {
      const nature = { path, kind: languageKind(language), marks: shard.catalogue.marks[slot] };
      return traitsOf(nature, this.manifest.origin.root, attributes);
    });
  }

  private async parseShards(): Promise<void> {
    const parts: Part[] = ['structure', 'links'];
    const bytesOf = ({ catalogue }: StoredShard) => catalogue.sizes.reduce((sum, size) => sum + size, 0);
    const shards = this.stored.shards.filter(({ id }) => !parts.every((part) => this.has(id, part)));
    const total = shards.reduce((sum, { catalogue }) => sum + catalogue.blobs.length, 0);
    const report = () => this.job.report({ step: 'parse', done: this.parsed, total, unit: 'files' });
    report();
    // The largest go first, so that the workers finish together.
    const parsing = shards
      .sort((left, right) => bytesOf(right) - bytesOf(left))
      .map(async (shard) => {
        await this.ensure(shard.id, parts, () => this.parse(shard, []));
        this.parsed += shard.catalogue.blobs.length;
        report();
      });
    await allEnded(parsing);
  }

  private async parse(shard: StoredShard, crashing: number[]): Promise<Partial<Parts>> {
    try {
      return await this.work(async (indexer) => {
        const [texts, tokens, postings, spellings] = await Promise.all([
          this.textsOf(shard),
          this.part(shard.id, 'tokens'),
          this.part(shard.id, 'postings'),
          this.part(shard.id, 'spellings'),
        ]);
        return indexer.parse(shard.catalogue.languages, texts, { tokens, postings, spellings }, crashing);
      });
    } catch (error) {
      if (!(error instanceof DowseError) || error.code !== 'parser_crashed') throw error;
      return this.parse(shard, [...crashing, error.details!.slot as number]);
    }
  }

  private async embed({ id }: StoredShard): Promise<Partial<Parts>> {
    return this.work(async (indexer) => {
      if (this.lacksModel) return {};
      const [tokens, { passages }] = await Promise.all([this.part(id, 'tokens'), this.part(id, 'structure')]);
      try {
        return { vectors: await indexer.embed(tokens, passages) };
      } catch (error) {
        if (!(error instanceof DowseError) || error.code !== 'model_failed') throw error;
        this.lacksModel = true;
        this.job.warn(error);
        return {};
      }
    });
  }

  private async linkTask() {
    const [structures, links, traits, manifests] = await Promise.all([
      this.ofShards('structure'),
      this.ofShards('links'),
      this.part(this.manifest.snapshot, 'traits'),
      this.read(manifestsAmong(this.stored.files)),
    ]);
    const files = this.stored.files.map(({ id, path, shard, slot }) => ({
      path,
      language: links[shard.position].languages[slot],
      slot,
      traits: traits[id],
      definitions: structures[shard.position].definitions,
      links: links[shard.position],
    }));
    const texts = new Map(manifests.map(({ path, text }) => [path, text]));
    return () => this.work((indexer) => indexer.link(files, texts));
  }

  private has(owner: string, part: Part): boolean {
    return this.stored.keys.has(partKey(this.manifest.family, owner, part));
  }

  private async ensure(owner: string, parts: Part[], make: () => Promise<Partial<Parts>>): Promise<void> {
    if (parts.every((part) => this.has(owner, part))) return;
    const { family } = this.manifest;
    const made = await make();
    await this.core.library.records.put(family, owner, made);
    for (const part of Object.keys(made)) this.stored.keys.add(partKey(family, owner, part as Part));
  }

  private work<Result>(task: (indexer: Indexer) => Promise<Result>): Promise<Result> {
    return this.core.ports.indexers.run(task, this.job.signal);
  }

  private part<Name extends Part>(owner: string, part: Name): Promise<Parts[Name]> {
    return this.core.library.records.one(this.manifest.family, owner, part);
  }

  private ofShards<Name extends keyof ShardParts>(part: Name): Promise<Parts[Name][]> {
    return this.core.library.records.all(this.manifest.family, this.manifest.shards, part);
  }

  private async textsOf(shard: StoredShard): Promise<string[]> {
    return (await pagesFrom(this.core.ports.store)(pageKeysOf(this.manifest.family, shard))).flat();
  }

  private async read(files: readonly StoredFile[]): Promise<{ path: string; text: string }[]> {
    const places = files.map(({ shard, slot }) => placeOfText(this.manifest.family, shard, slot));
    const texts = await this.core.library.pages.texts(places);
    return files.map(({ path }, position) => ({ path, text: texts[position] }));
  }
}
