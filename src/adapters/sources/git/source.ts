import type { Entry, Listing, Origin } from '../../../core/model/source';
import { findRef, settle, unknownRef, type Split } from '../../../core/source/refs';
import { byPath, Selection, SKIPPED_MODES } from '../../../core/source/selection';
import type { Reader } from '../../../engine/ports/source';
import { field, parseTree, type TreeEntry } from './objects';
import type { Pack } from './pack';
import type { Remote } from './remote';

const FOLDER_MODE = '40000';

export function gitSource(origin: Origin, remote: Remote): Reader {
  let pack: Pack;
  return {
    async list(report) {
      const target = findRef(origin, await remote.refs());
      pack = await remote.fetch(target.oid, 1, report);
      return listCommit(pack, target.oid, origin, target);
    },
    read: async (entries) => entries.map(({ blob }) => pack.read(blob)?.content.slice() ?? 'unreadable'),
  };
}

function listCommit(pack: Pack, id: string, asked: Origin, split: Split): Listing {
  const object = pack.read(id);
  if (object?.type === 'tag') return listCommit(pack, field(object.content, 'object'), asked, split);
  if (object?.type !== 'commit') throw unknownRef(asked);

  const top = field(object.content, 'tree');
  const origin = settle(asked, split, isFile(pack, top, split.path));
  const selection = new Selection(origin);
  const entries: Entry[] = [];

  function visit(tree: string, prefix: string): void {
    for (const child of childrenOf(pack, tree)) {
      const path = prefix + child.name;
      // A pack leaves oversized blobs out of its index.
      const size = pack.has(child.id) ? 0 : Infinity;
      if (child.mode === FOLDER_MODE) {
        if (selection.enters(path)) visit(child.id, `${path}/`);
      } else if (selection.takes(path, { size, reason: SKIPPED_MODES[child.mode] })) {
        entries.push({ path, blob: child.id });
      }
    }
  }

  visit(top, '');
  const committedAt = Number(field(object.content, 'committer').split(' ').at(-2)) * 1000;
  return { origin, route: 'git', commit: id, committedAt, entries: entries.sort(byPath), skipped: selection.finish() };
}

function childrenOf(pack: Pack, tree: string): TreeEntry[] {
  return parseTree(pack.read(tree)!.content);
}

function isFile(pack: Pack, tree: string, path: string): boolean {
  const [first, ...rest] = path.split('/');
  const child = childrenOf(pack, tree).find(({ name }) => name === first);
  return child?.mode === FOLDER_MODE ? isFile(pack, child.id, rest.join('/')) : child !== undefined;
}
