import { DowseError } from '../../../core/model/errors';
import type { Origin } from '../../../core/model/source';
import { unknownRef } from '../../../core/source/refs';
import { keysUnder, withCache } from '../database';
import { field, FOLDER_MODE, parseTree, type TreeEntry } from './objects';
import type { Pack } from './pack';

/** One commit without its files. The last one read of each ref is kept, so that the next fetch brings only news. */
export interface Snapshot {
  /** What the ref pointed to: the commit, or a tag of it. */
  target: string;
  commit: string;
  committedAt: number;
  top: string;
  /** Every tree of the commit, by id. */
  trees: Map<string, TreeEntry[]>;
}

/** `older` supplies the trees that the server left out of the pack. */
export async function snapshotIn(pack: Pack, target: string, origin: Origin, older?: Snapshot): Promise<Snapshot> {
  let commit = target;
  let object = await pack.find(commit);
  while (object?.type === 'tag') {
    commit = field(object.content, 'object');
    object = await pack.find(commit);
  }
  if (object?.type !== 'commit') throw unknownRef(origin);

  async function treeOf(id: string): Promise<Uint8Array> {
    const tree = await pack.find(id);
    if (tree) return tree.content;
    throw new DowseError(
      'download_failed',
      `The download of ${origin.name} lacks one of its folders. Try again later.`,
    );
  }
  return snapshotOf(target, commit, object.content, treeOf, older);
}

/** `content` is the commit's. */
export async function snapshotOf(
  target: string,
  commit: string,
  content: Uint8Array,
  treeOf: (id: string) => Promise<Uint8Array>,
  older?: Snapshot,
): Promise<Snapshot> {
  const trees = new Map<string, TreeEntry[]>();
  const top = field(content, 'tree');
  const ids = new Set([top]);
  for (const id of ids) {
    const children = older?.trees.get(id) ?? parseTree(await treeOf(id));
    trees.set(id, children);
    for (const child of children) {
      if (child.mode === FOLDER_MODE) ids.add(child.id);
    }
  }
  const committedAt = Number(field(content, 'committer').split(' ').at(-2)) * 1000;
  return { target, commit, committedAt, top, trees };
}

/** The fewest ids that cover all of a snapshot except some of its blobs. */
export function allBut(blobs: Set<string>, { top, trees }: Snapshot): string[] {
  const covered = new Set<string>();
  function leadsToBlob(id: string): boolean {
    const children = trees.get(id);
    if (!children) return blobs.has(id);
    const others = children.filter((child) => !leadsToBlob(child.id));
    if (others.length === children.length) return false;
    for (const child of others) covered.add(child.id);
    return true;
  }
  leadsToBlob(top);
  return [...covered];
}

/** The kept snapshot of this ref, or else of the repository's default branch or any other. */
export function keptSnapshot({ location }: Origin, ref: string): Promise<Snapshot | undefined> {
  return withCache(
    async (database) =>
      (await database.get('snapshots', [location, ref])) ??
      (await database.get('snapshots', [location, 'HEAD'])) ??
      database.get('snapshots', keysUnder(location)),
  );
}

export async function keepSnapshot({ location }: Origin, ref: string, snapshot: Snapshot): Promise<void> {
  await withCache((database) => database.put('snapshots', snapshot, [location, ref]));
}
