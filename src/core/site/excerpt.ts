/** An index of a few pages of text, made on the spot. Each page is a shard. */
import { catalogueOf } from '../index/catalogue';
import { indexNames, loadNames } from '../index/names';
import { invert } from '../index/postings';
import { placeFiles, type IndexedFile, type RepoIndex, type ShardRecords } from '../index/repo-index';
import { structureOf, ZONES } from '../index/structure';
import { tokenise } from '../index/tokens';
import type { Manifest } from '../index/manifest';
import type { Outline } from '../model/facts';
import { packStrings, rowsOf } from '../model/table';
import { byPath } from '../text/paths';
import type { Contents, FileRow } from './layout';

/** The outline from which a file's structure was made. */
export function outlineOf({ shard, slot }: IndexedFile): Outline {
  const { definitions, passages, regions, partial } = shard.structure!;
  const offsetsIn = (zone: number) =>
    rowsOf(regions, slot).flatMap((region) => (region.zone === zone ? [region.start, region.end] : []));
  return {
    definitions: rowsOf(definitions, slot).map(({ name, owner, kind, line, startLine, endLine, parent, summary }) => {
      return { name, owner, kind, line, startLine, endLine, parent, summary };
    }),
    passages: rowsOf(passages, slot).map(({ startLine, endLine, definition }) => ({ startLine, endLine, definition })),
    docs: offsetsIn(ZONES.docs),
    strings: offsetsIn(ZONES.strings),
    partial: partial[slot] === 1,
  };
}

export interface PageShard {
  /** Its position in the contents. */
  page: number;
  shard: ShardRecords;
}

export function shardOfPage(contents: Contents, page: number, texts: string[], outlines: Outline[]): PageShard {
  const files = rowsOf(contents.files, page).map((row, slot) => ({ ...row, blob: '', text: texts[slot] }));
  const tokens = tokenise(texts);
  const words = { tokens, ...invert(tokens) };
  const structure = structureOf(texts, outlines, words);
  const { catalogue } = catalogueOf(files);
  return { page, shard: { id: contents.pages[page], catalogue, ...words, structure } };
}

export function excerptOf({ repo, origin }: Manifest, contents: Contents, pages: readonly PageShard[]): RepoIndex {
  const place = (row: FileRow, slot: number, shard: number) => {
    const centrality = contents.centrality[contents.files.starts[pages[shard].page] + slot];
    return { ...row, slot, shard, centrality };
  };
  const rows = pages
    .flatMap(({ page }, shard) => rowsOf(contents.files, page).map((row, slot) => place(row, slot, shard)))
    .sort(byPath);
  const snapshot = {
    paths: packStrings(rows.map(({ path }) => path)),
    shards: Uint32Array.from(rows, ({ shard }) => shard),
    slots: Uint32Array.from(rows, ({ slot }) => slot),
    skipped: contents.skipped,
  };
  const traits = Uint16Array.from(rows, (row) => row.traits);
  const graph = {
    centrality: Float32Array.from(rows, (row) => row.centrality),
    modules: new Int8Array(rows.length).fill(-1),
    moduleNames: [],
    dependencies: { starts: new Uint32Array(rows.length + 1), targets: new Uint32Array(), weights: new Uint32Array() },
  };
  const shards = pages.map(({ shard }) => shard);
  const placed = placeFiles(snapshot, traits, shards, graph);
  for (const file of placed.files) file.module = rows[file.id].module;
  const names = loadNames(
    indexNames(
      rows.map(({ path }) => path),
      origin.root,
    ),
  );
  return { repo, name: origin.name, root: origin.root, names, ...placed };
}
