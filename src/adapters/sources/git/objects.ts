import { toHex } from '@exodus/bytes/hex.js';
import { Cursor } from './delta';
import { ID_BYTES } from './pack';

export interface TreeEntry {
  /** In octal: 40000 for a folder, 120000 for a symlink, 160000 for a submodule. */
  mode: string;
  name: string;
  id: string;
}

export const FOLDER_MODE = '40000';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function parseTree(content: Uint8Array): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const cursor = new Cursor(content);
  while (cursor.at < content.length) {
    const end = content.indexOf(0, cursor.at);
    if (end < 0) throw new Error('A tree is damaged');
    const label = decoder.decode(cursor.take(end + 1 - cursor.at));
    const space = label.indexOf(' ');
    const mode = label.slice(0, space).replace(/^0/, '');
    entries.push({ mode, name: label.slice(space + 1, -1), id: toHex(cursor.take(ID_BYTES)) });
  }
  return entries;
}

/** The first header line of a commit or tag that has this name. */
export function field(content: Uint8Array, name: 'tree' | 'committer' | 'object'): string {
  return new RegExp(`^${name} (.*)`, 'm').exec(decoder.decode(content))?.[1] ?? '';
}
