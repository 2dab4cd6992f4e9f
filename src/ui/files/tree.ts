/** The rows of a file tree. A folder is sorted out only when it is open, so a huge repository costs little. */
import { groupBy } from '../../core/model/lists';
import { sharedFolder } from '../../core/text/paths';

export interface TreeRow {
  /** A folder's ends with a slash. */
  path: string;
  /** A chain of folders that hold nothing else is one row, as in `main/java/org`. */
  name: string;
  depth: number;
  isFolder: boolean;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

export function treeRows(paths: string[], isOpen: (folder: string) => boolean, parent = '', depth = 0): TreeRow[] {
  const byFolder = groupBy(paths, (path) => path.slice(0, path.indexOf('/', parent.length) + 1));
  const files = byFolder.get('') ?? [];
  byFolder.delete('');

  const folderRows = [...byFolder.keys()].sort(byName).flatMap((folder) => {
    const inside = byFolder.get(folder)!;
    const path = sharedFolder(inside);
    const row = { path, name: path.slice(parent.length, -1), depth, isFolder: true };
    return isOpen(path) ? [row, ...treeRows(inside, isOpen, path, depth + 1)] : [row];
  });
  const fileRows = files
    .sort(byName)
    .map((path) => ({ path, name: path.slice(parent.length), depth, isFolder: false }));
  return [...folderRows, ...fileRows];
}
