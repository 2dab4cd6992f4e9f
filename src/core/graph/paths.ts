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
