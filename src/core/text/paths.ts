/** Paths inside a repository, whose top folder is ''. */
import { join } from 'pathe';

/** Only such a path needs the library, which is slow. */
const IRREGULAR = /(?:^|\/)\.{0,2}(?:\/|$)|[\\:]/;

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function joinPath(...parts: string[]): string {
  const plain = parts.join('/');
  if (!IRREGULAR.test(plain)) return plain;
  const path = join(...parts).replace(/\/$/, '');
  return path === '.' ? '' : path;
}

/** The folders that hold a path, from the nearest to the top. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  while (folders.at(-1) !== '') folders.push(folderOf(folders.at(-1)!));
  return folders;
}

/** The deepest folder that holds all of some paths, with its last slash. */
export function sharedFolder(paths: readonly string[]): string {
  let folder = paths[0]?.slice(0, paths[0].lastIndexOf('/') + 1) ?? '';
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folder.slice(0, folder.slice(0, -1).lastIndexOf('/') + 1);
  }
  return folder;
}

export function byPath(first: { path: string }, second: { path: string }): number {
  return first.path < second.path ? -1 : Number(first.path > second.path);
}

const STANDS_FOR_FOLDER = /^(index|mod|__init__|init|lib|main|package|\+page|\+layout|\+server|page|route)$/;

const withoutExtension = (name: string) => name.replace(/(?<=.)(\.d)?\.[^.]*$/, '');

/** A file's name without its extension, and its folders below `root`. An `index` file takes its folder's name. */
export function namesOfPath(path: string, root: string | undefined): { name: string; folders: string } {
  const segments = (root ? path.slice(root.length + 1) : path).split('/');
  const name = withoutExtension(segments.pop()!);
  const folder = STANDS_FOR_FOLDER.test(name) ? segments.findLast((segment) => segment !== 'src') : undefined;
  return { name: folder ?? name, folders: segments.join('/') };
}

/** As little of a path as tells the file from others: `engine.py`, but `http/__init__.py`. */
export function shortPath(path: string): string {
  const segments = path.split('/');
  return segments.slice(STANDS_FOR_FOLDER.test(withoutExtension(segments.at(-1)!)) ? -2 : -1).join('/');
}
