import type { Picked } from '../../../engine/ports/source';

export interface LocalFile {
  kind: 'file';
  getFile(): Promise<File>;
}

/** The part of a directory handle that a list of files can offer too. */
export interface LocalFolder {
  kind: 'directory';
  entries(): AsyncIterable<[string, LocalFile | LocalFolder]> | Iterable<[string, LocalFile | LocalFolder]>;
}

export type Children = Map<string, LocalFile | LocalFolder>;

export function folderOf(picked: Exclude<Picked, { kind: 'archive' }>): LocalFolder {
  if (picked.kind === 'directory') return picked.handle;
  const folders = new Map<string, Children>([['', new Map()]]);

  function place(path: string, child: LocalFile | LocalFolder): void {
    const slash = path.lastIndexOf('/');
    childrenAt(path.slice(0, Math.max(slash, 0))).set(path.slice(slash + 1), child);
  }

  function childrenAt(path: string): Children {
    const known = folders.get(path);
    if (known) return known;
    const children: Children = new Map();
    folders.set(path, children);
    place(path, { kind: 'directory', entries: () => children });
    return children;
  }

  for (const { path, file } of picked.files) place(path, { kind: 'file', getFile: async () => file });
  return { kind: 'directory', entries: () => childrenAt('') };
}

export async function childrenOf(folder: LocalFolder): Promise<Children> {
  const children: Children = new Map();
  for await (const [name, child] of folder.entries()) children.set(name, child);
  return children;
}

/** The file at a path below a folder, if there is one. */
export async function fileAt(folder: LocalFile | LocalFolder | undefined, path: string): Promise<File | undefined> {
  let found = folder;
  for (const name of path.split('/')) {
    found = found?.kind === 'directory' ? (await childrenOf(found)).get(name) : undefined;
  }
  return found?.kind === 'file' ? found.getFile() : undefined;
}
