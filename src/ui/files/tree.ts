/** The rows of a file tree. A folder is sorted out only when it is open, so a huge repository costs little. */
import { groupBy } from '../shared/group';

export interface TreeRow {
  /** A folder's ends with a slash. */
  path: string;
  /** A chain of folders that hold nothing else is one row, as in `main/java/org`. */
  name: string;
  depth: number;
  isFolder: boolean;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The deepest folder that holds all the paths. */
function commonFolder(paths: string[]): string {
  let folder = paths[0].slice(0, paths[0].lastIndexOf('/') + 1);
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folder.slice(0, folder.slice(0, -1).lastIndexOf('/') + 1);
  }
  return folder;
}

export function treeRows(paths: string[], isOpen: (folder: string) => boolean, parent = '', depth = 0): TreeRow[] {
  const byFolder = groupBy(paths, (path) => path.slice(0, path.indexOf('/', parent.length) + 1));
  const files = byFolder.get('') ?? [];
  byFolder.delete('');

  const folderRows = [...byFolder.keys()].sort(byName).flatMap((folder) => {
    const inside = byFolder.get(folder)!;
    const path = commonFolder(inside);
    const row = { path, name: path.slice(parent.length, -1), depth, isFolder: true };
    return isOpen(path) ? [row, ...treeRows(inside, isOpen, path, depth + 1)] : [row];
  });
  const fileRows = files
    .sort(byName)
    .map((path) => ({ path, name: path.slice(parent.length), depth, isFolder: false }));
  return [...folderRows, ...fileRows];
}
