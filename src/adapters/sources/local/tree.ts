import type { SkipReason } from '../../../core/model/source';

/** The part of a `File` that an archive's entry can offer too. Each `arrayBuffer` is the caller's to keep. */
export type Content = Pick<File, 'size' | 'arrayBuffer'> & { lastModified?: number };

export interface LocalFile {
  kind: 'file';
  /** Why it will not be read, where that is known beforehand. */
  reason?: SkipReason;
  getFile(): Promise<Content>;
}

/** The part of a directory handle that a list of files can offer too. */
export interface LocalFolder {
  kind: 'directory';
  entries(): AsyncIterable<[string, LocalFile | LocalFolder]> | Iterable<[string, LocalFile | LocalFolder]>;
}

export type Children = Map<string, LocalFile | LocalFolder>;

export type PlacedFile = [path: string, file: LocalFile];

/** A folder or an unpacked archive. */
export interface LocalTree {
  top: LocalFolder;
  /** Set for an archive that git made. All of its files are tracked, whatever a `.gitignore` says. */
  commit?: string;
}

export function localFile(content: Content, reason?: SkipReason): LocalFile {
  return { kind: 'file', reason, getFile: async () => content };
}

export function folderOf(files: PlacedFile[]): LocalFolder {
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

  for (const [path, file] of files) place(path, file);
  return { kind: 'directory', entries: () => childrenAt('') };
}

export async function childrenOf(folder: LocalFolder): Promise<Children> {
  const children: Children = new Map();
  for await (const [name, child] of folder.entries()) children.set(name, child);
  return children;
}

/** The file or folder at a path below a folder, if there is one. */
export async function childAt(folder: LocalFolder, path: string): Promise<LocalFile | LocalFolder | undefined> {
  let found: LocalFile | LocalFolder | undefined = folder;
  for (const name of path.split('/')) {
    found = found?.kind === 'directory' ? (await childrenOf(found)).get(name) : undefined;
  }
  return found;
}

/** The content of a file, and nothing for a folder or for what is missing. */
export async function contentOf(child: LocalFile | LocalFolder | undefined): Promise<Uint8Array> {
  if (child?.kind !== 'file' || child.reason) return new Uint8Array();
  return new Uint8Array(await (await child.getFile()).arrayBuffer());
}

export async function textOf(child: LocalFile | LocalFolder | undefined): Promise<string> {
  return new TextDecoder().decode(await contentOf(child));
}
