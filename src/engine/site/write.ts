/** Turns stored repositories into the files of a site. */
import pLimit from 'p-limit';
import type { Manifest } from '../../core/index/manifest';
import type { IndexedFile } from '../../core/index/repo-index';
import { DowseError } from '../../core/model/errors';
import type { Origin } from '../../core/model/source';
import { packTable, stringAt } from '../../core/model/table';
import { encodeRecord } from '../../core/site/encoding';
import { outlineOf } from '../../core/site/excerpt';
import { hashOf, pathOfHash, SITE_FORMAT } from '../../core/site/layout';
import type { Address, Contents, Listed, RecordFile, SiteListing } from '../../core/site/layout';
import { leadsOf, type Leads } from '../../core/site/leads';
import { LISTING_PATH } from '../../core/site/paths';
import type { Core } from '../context';
import type { Job } from '../jobs';
import { digestOf, repoIdOf } from '../library/ids';
import { DERIVATION, partKey, repoKey, type Part } from '../library/parts';
import { damaged } from '../library/records';
import type { Repo } from '../library/repo';
import type { Picked } from '../ports/source';
import { withCleanCopy } from './clean';

export type SiteFiles = Map<string, Uint8Array<ArrayBuffer>>;

export interface Publication {
  repo: Repo;
  /** A folder that cannot be opened again. */
  picked?: Picked;
  /** As visitors see it. Its location is a URL on the code host, or else a name. */
  origin: Omit<Origin, 'kind'>;
}

/** Cloudflare Pages takes no file over 25 MiB. */
const MOST_FILE_BYTES = 20_000_000;
const PUBLISHING = 'publish';
/** Compression runs off this thread. */
const AT_ONCE = 4;

/** A site holds these alone, so that nothing else that is stored can reach the public by accident. */
const SHARD_PARTS: Part[] = ['catalogue', 'tokens', 'postings', 'spellings', 'structure', 'links', 'vectors'];
const SNAPSHOT_PARTS: Part[] = ['snapshot', 'traits', 'names', 'graph', 'summary'];
const HISTORY_RECORDS = ['history-state', 'history'];

export class SiteWriter {
  readonly files: SiteFiles = new Map();
  private readonly repos: Listed[] = [];

  constructor(
    private readonly core: Core,
    private readonly mostFileBytes = MOST_FILE_BYTES,
  ) {}

  /** The repository must be wholly indexed. */
  async add(publication: Publication): Promise<void> {
    const { repo, origin } = publication;
    const { core } = this;
    const stored = repo.manifest;
    const identity = await this.identify(origin);
    const listed = await core.jobs.run(stored.repo, stored.origin.name, PUBLISHING, (job) =>
      withCleanCopy(core, job, publication, async (clean) => {
        const contents = await this.contentsOf(job, clean);
        const history = await core.ports.store.get(HISTORY_RECORDS.map((name) => repoKey(stored, name)));
        for (const [position, record] of history.entries()) {
          const name = nameOf(repoKey(identity, HISTORY_RECORDS[position]));
          if (record) contents.records.set(name, await this.put({ record }));
        }

        const manifest = { ...clean.manifest, stage: 'indexed' as const, ...identity, derivation: DERIVATION };
        return { manifest, contents: await this.put(contents) };
      }),
    );
    this.repos.push(listed);
    const listing: SiteListing = { format: SITE_FORMAT, repos: this.repos };
    this.files.set(LISTING_PATH, new TextEncoder().encode(JSON.stringify(listing)));
  }

  private async identify(shown: Publication['origin']): Promise<Pick<Manifest, 'repo' | 'family' | 'origin'>> {
    const isTaken = (repo: string) => this.repos.some(({ manifest }) => manifest.repo === repo);
    let origin: Origin = { ...shown, kind: 'site' };
    for (let copy = 2; isTaken(await repoIdOf(origin)); copy++) {
      origin = { ...origin, name: `${shown.name}-${copy}`, location: `${shown.name}-${copy}` };
    }
    const repo = await repoIdOf(origin);
    // Each has a family to itself, so that clearing up after one download leaves the others alone.
    return { repo, family: await digestOf(repo, 12), origin };
  }

  private async put(value: RecordFile | Contents | Leads): Promise<Address> {
    const bytes = await encodeRecord(value);
    const hashes = [];
    for (let start = 0; start < bytes.length; start += this.mostFileBytes) {
      const piece = bytes.slice(start, start + this.mostFileBytes);
      const hash = await hashOf(piece);
      this.files.set(pathOfHash(hash), piece);
      hashes.push(hash);
    }
    return { hashes, bytes: bytes.length };
  }

  private async contentsOf(job: Job, repo: Repo): Promise<Contents> {
    const { manifest, index } = repo;
    if (!repo.isEmbedded) {
      const cause = `${index.name} has no vectors yet, as the embedding model did not load.`;
      throw new DowseError('model_failed', `${cause} Check the connection, reload, and try again.`);
    }
    const pages = filesByPage(repo);
    const keys = [
      ...SNAPSHOT_PARTS.map((part) => partKey(manifest.family, manifest.snapshot, part)),
      ...manifest.shards.flatMap((shard) => SHARD_PARTS.map((part) => partKey(manifest.family, shard, part))),
      ...pages.keys(),
    ];
    let done = 0;
    const putRecord = async (key: string): Promise<[string, Address]> => {
      job.signal.throwIfAborted();
      const [record] = await this.core.ports.store.get([key]);
      if (!record) throw damaged();
      const address = await this.put({ record, outlines: pages.get(key)?.map(outlineOf) });
      job.report({ step: 'publish', done: ++done, total: keys.length, unit: 'files' });
      return [nameOf(key), address];
    };
    const inTurn = pLimit(AT_ONCE);
    const records = new Map(await inTurn.map(keys, putRecord));

    const files = [...pages.values()].flat();
    const leads = await inTurn.map(leadsOf(index, files), async (part) => ({
      firstTerm: stringAt(part.terms, 0),
      address: await this.put(part),
    }));
    return {
      records,
      pages: [...pages.keys()].map(nameOf),
      files: packTable([...pages.values()].map((page) => page.map(rowOf))),
      centrality: Float32Array.from(files, ({ id }) => index.graph!.centrality[id]),
      skipped: index.skipped.map(({ path, reason }) => ({ path, reason })),
      leads,
    };
  }
}

function nameOf(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}

function rowOf({ path, language, size, traits, module, shard, slot }: IndexedFile) {
  return { path, language, size, traits, module, isPartial: shard.structure!.partial[slot] === 1 };
}

function filesByPage(repo: Repo): Map<string, IndexedFile[]> {
  const pages = new Map<string, IndexedFile[]>();
  for (const file of repo.index.files) {
    const { page, position } = repo.placeOf(file);
    if (!pages.has(page)) pages.set(page, []);
    pages.get(page)![position] = file;
  }
  return pages;
}
