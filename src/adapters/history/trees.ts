import { LRUCache } from 'lru-cache';
import type { Edit } from '../../core/history/renames';
import { FOLDER_MODE, parseTree, type TreeEntry } from '../sources/git/objects';
import type { Objects } from './objects';

const CACHED_ENTRIES = 200_000;

/** Git sorts a folder as if its name ended with a slash, and a file may take a folder's name. */
const keyOf = ({ name, mode }: TreeEntry) => (mode === FOLDER_MODE ? `${name}/` : name);

/** Compares trees by id, so a folder that did not change is never read. */
export class TreeComparer {
  private readonly parsed = new LRUCache<string, TreeEntry[]>({
    maxSize: CACHED_ENTRIES,
    sizeCalculation: (entries) => entries.length + 1,
  });

  constructor(private readonly objects: Objects) {}

  async edits(before: string | undefined, after: string | undefined, prefix = '', edits: Edit[] = []): Promise<Edit[]> {
    const newer = await this.entriesOf(after);
    const older = new Map((await this.entriesOf(before)).map((entry) => [keyOf(entry), entry]));
    const changed: [key: string, before?: string, after?: string][] = [];
    for (const entry of newer) {
      const key = keyOf(entry);
      const old = older.get(key);
      older.delete(key);
      if (old?.id !== entry.id || old.mode !== entry.mode) changed.push([key, old?.id, entry.id]);
    }
    for (const [key, { id }] of older) changed.push([key, id]);

    for (const [key, oldId, newId] of changed) {
      if (key.endsWith('/')) await this.edits(oldId, newId, prefix + key, edits);
      else edits.push({ path: prefix + key, before: oldId, after: newId });
    }
    return edits;
  }

  private async entriesOf(id: string | undefined): Promise<TreeEntry[]> {
    if (!id) return [];
    const known = this.objects.trees?.get(id) ?? this.parsed.get(id);
    if (known) return known;
    const content = await this.objects.find(id);
    if (!content) throw new Error(`The tree ${id} is missing`);
    const entries = parseTree(content);
    this.parsed.set(id, entries);
    return entries;
  }
}
