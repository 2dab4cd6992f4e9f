/** Answers from a site before its index has arrived, by fetching only the pages of text that a call needs. */
import type { IndexedFile, RepoIndex } from '../../core/index/repo-index';
import type { FileInfo } from '../../core/model/results';
import { bestOf, countBelow, firstWhere } from '../../core/model/sorted';
import { rowAt } from '../../core/model/table';
import { parseQuery } from '../../core/query/parse';
import { wordingOf, type QueryTerm } from '../../core/query/wording';
import { shownPatterns } from '../../core/retrieve/select';
import { excerptOf, shardOfPage, type PageShard } from '../../core/site/excerpt';
import type { Contents, FileRow, RecordFile } from '../../core/site/layout';
import { followLeads, type Leads } from '../../core/site/leads';
import { byPath } from '../../core/text/paths';
import { languagesNamed } from '../../languages/detect';
import type { Core } from '../context';
import type { TextPlace } from '../library/pages';
import { Repo } from '../library/repo';
import type { Edition } from './edition';

const MOST_TERMS = 16;
const BEST_FILES = 40;
const LEAST_PAGES = 3;
const MOST_PAGES = 24;
/** How much to fetch for one query: a share of the repository's text, within bounds. */
const BUDGET = { share: 0.08, least: 80_000, most: 600_000 };

/** Some pages of a repository. */
export class Excerpt extends Repo {
  constructor({ library }: Core, edition: Edition, index: RepoIndex) {
    super(edition.manifest, index, library.records, library.pages);
  }

  override placeOf({ shard, slot }: IndexedFile): TextPlace {
    return { page: `${this.manifest.family}/${shard.id}`, position: slot };
  }
}

function rowsIn({ files }: Contents): FileRow[] {
  return Array.from({ length: files.starts.at(-1)! }, (_, row) => rowAt(files, row));
}

function pageOf({ files }: Contents, row: number): number {
  return countBelow(files.starts, row + 1) - 1;
}

function termsOfQuery(query: string): QueryTerm[] {
  const texts = parseQuery(query, languagesNamed).readings.flatMap(({ text, condition }) => [
    text,
    ...shownPatterns(condition).flatMap(({ required }) => required.flat()),
  ]);
  const terms = wordingOf([...new Set(texts)].join(' ')).terms.filter(({ weight }) => weight > 0);
  return terms.sort((left, right) => right.weight - left.weight).slice(0, MOST_TERMS);
}

export class Preview {
  constructor(
    private readonly core: Core,
    private readonly edition: Edition,
  ) {}

  async forQuery(query: string): Promise<Excerpt> {
    const contents = await this.edition.contents();
    const scores = new Float32Array(contents.centrality.length);
    const terms = contents.leads.length > 0 ? termsOfQuery(query) : [];
    const parts = await Promise.all(terms.map(({ term }) => this.leadsFor(contents, term)));
    terms.forEach((term, position) => followLeads(parts[position], term, scores));

    const pages: number[] = [];
    let room = Math.min(Math.max(BUDGET.share * this.edition.manifest.bytes, BUDGET.least), BUDGET.most);
    for (const page of new Set(bestOf(scores, BEST_FILES).map((row) => pageOf(contents, row)))) {
      const { bytes } = contents.records.get(contents.pages[page])!;
      if (pages.length >= MOST_PAGES || (bytes > room && pages.length >= LEAST_PAGES)) continue;
      pages.push(page);
      room -= bytes;
    }
    // An index cannot be empty.
    return this.excerpt(contents, pages.length > 0 ? pages : [0]);
  }

  /** Undefined when no file is the one that is wanted. */
  async forFile(isWanted: (path: string) => boolean): Promise<Excerpt | undefined> {
    const contents = await this.edition.contents();
    const row = (await this.rows()).findIndex(({ path }) => isWanted(path));
    return row < 0 ? undefined : this.excerpt(contents, [pageOf(contents, row)]);
  }

  async listFiles() {
    const rows = (await this.rows()).toSorted(byPath);
    return {
      files: rows.map(({ path, language, size }): FileInfo => ({ path, language, size })),
      skipped: (await this.edition.contents()).skipped,
      partly_parsed: rows.filter(({ isPartial }) => isPartial).map(({ path }) => path),
    };
  }

  private rows(): Promise<FileRow[]> {
    return this.edition.once('rows', async () => rowsIn(await this.edition.contents()));
  }

  private leadsFor({ leads }: Contents, term: string): Promise<Leads> {
    const part = firstWhere(1, leads.length, (at) => leads[at].firstTerm > term) - 1;
    return this.edition.once(`leads ${part}`, () => this.edition.fetch<Leads>(leads[part].address));
  }

  private async excerpt(contents: Contents, pages: number[]): Promise<Excerpt> {
    const { core, edition } = this;
    const shards = await Promise.all(
      pages.map((page) => edition.once(`page ${page}`, () => this.shard(contents, page))),
    );
    return new Excerpt(core, edition, excerptOf(edition.manifest, contents, shards));
  }

  /** The page is stored as well, where the tools read it and the download finds it. */
  private async shard(contents: Contents, page: number): Promise<PageShard> {
    const name = contents.pages[page];
    const { record, outlines } = await this.edition.fetch<RecordFile>(contents.records.get(name)!);
    const storing = this.core.ports.store.put(new Map([[this.edition.keyOf(name), record]]));
    const shard = shardOfPage(contents, page, record as string[], outlines!);
    await storing;
    return shard;
  }
}
