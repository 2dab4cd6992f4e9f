/**
 * A repository's index is a snapshot, which lists its files, over shards, which hold their content. A shard never
 * changes and knows no paths, so another commit or branch reuses it. Nothing that a user sees depends on how the files
 * are divided into shards.
 */
import type { GraphSummary } from '../graph/graph';
import type { Skip } from '../model/source';
import { unpackStrings, type StringList } from '../model/table';
import type { Vectors } from '../vectors/vectors';
import type { Catalogue } from './catalogue';
import type { Names } from './names';
import type { Postings, Spellings } from './postings';
import type { Structure } from './structure';
import type { Tokens } from './tokens';

/** Each array but `skipped` has one item for each file, in order of path. */
export interface Snapshot {
  paths: StringList;
  /** Positions in the manifest's list of shards. */
  shards: Uint32Array;
  slots: Uint32Array;
  /** With the blob's id where its content was the reason, so that an update need not read it again. */
  skipped: (Skip & { blob?: string })[];
}

export interface ShardRecords {
  id: string;
  catalogue: Catalogue;
  postings: Postings;
  spellings: Spellings;
  tokens: Tokens;
  structure?: Structure;
  /** One row for each passage of `structure`. */
  vectors?: Vectors;
}

export interface Shard extends ShardRecords {
  /** The number of the file in each slot, or -1 for content that this snapshot does not use. */
  files: Int32Array;
  /** Whether the snapshot uses every slot. */
  isAllLive: boolean;
}

export interface IndexedFile {
  /** Its position in `RepoIndex.files`. */
  id: number;
  path: string;
  /** With its last slash. */
  folder: string;
  language: string;
  size: number;
  traits: number;
  /** The name of its module in the graph, or else its folder. */
  module: string;
  shard: Shard;
  slot: number;
}

export interface RepoIndex {
  repo: string;
  name: string;
  root: string | undefined;
  files: IndexedFile[];
  shards: Shard[];
  names: Names;
  /** Absent until the graph is made. */
  graph?: GraphSummary;
  skipped: Skip[];
  tokenCount: number;
}

export function placeFiles(
  snapshot: Snapshot,
  traits: Uint16Array,
  records: readonly ShardRecords[],
  graph?: GraphSummary,
) {
  const shards = records.map((shard) => ({
    ...shard,
    files: new Int32Array(shard.catalogue.blobs.length).fill(-1),
    isAllLive: false,
  }));
  let tokenCount = 0;
  let folder = '';
  const files = unpackStrings(snapshot.paths).map((path, id): IndexedFile => {
    const shard = shards[snapshot.shards[id]];
    const slot = snapshot.slots[id];
    const { languages, sizes } = shard.catalogue;
    shard.files[slot] = id;
    tokenCount += shard.postings.lengths[slot];
    const ownFolder = path.slice(0, path.lastIndexOf('/') + 1);
    // Neighbours share one string, which makes comparing them quick.
    if (ownFolder !== folder) folder = ownFolder;
    const module = graph?.moduleNames[graph.modules[id]] ?? folder.slice(0, -1);
    return { id, path, folder, module, language: languages[slot], size: sizes[slot], traits: traits[id], shard, slot };
  });
  for (const shard of shards) shard.isAllLive = !shard.files.includes(-1);
  const skipped = snapshot.skipped.map(({ path, reason }) => ({ path, reason }));
  return { files, shards, tokenCount, skipped, graph };
}
