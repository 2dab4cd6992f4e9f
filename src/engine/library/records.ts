import { DowseError } from '../../core/model/errors';
import type { Store } from '../ports/store';
import { partKey, type Part, type Parts } from './parts';

export function damaged(): DowseError {
  return new DowseError(
    'damaged_index',
    'Part of the stored index is missing or damaged; the browser may have evicted it. Update the repository to rebuild it.',
  );
}

/** Typed access to the store. A record never changes, so one that is still in memory is not read again. */
export class Records {
  private readonly live = new Map<string, WeakRef<object>>();

  constructor(private readonly store: Store) {}

  /** One part of each owner, or undefined unless all have it. */
  async find<Name extends Part>(family: string, owners: readonly string[], part: Name) {
    const keys = owners.map((owner) => partKey(family, owner, part));
    const found = new Map(keys.map((key) => [key, this.live.get(key)?.deref()]));
    const missing = keys.filter((key) => !found.get(key));
    const read = missing.length ? await this.store.get(missing) : [];
    for (const [position, key] of missing.entries()) {
      const record = read[position] as object | undefined;
      if (!record) return undefined;
      found.set(key, record);
      this.live.set(key, new WeakRef(record));
    }
    return keys.map((key) => found.get(key) as Parts[Name]);
  }

  async all<Name extends Part>(family: string, owners: readonly string[], part: Name): Promise<Parts[Name][]> {
    const records = await this.find(family, owners, part);
    if (!records) throw damaged();
    return records;
  }

  async one<Name extends Part>(family: string, owner: string, part: Name): Promise<Parts[Name]> {
    return (await this.all(family, [owner], part))[0];
  }

  /** Stores some parts, and any other records, all or none. */
  async put(family: string, owner: string, parts: Partial<Parts>, others: [string, unknown][] = []): Promise<void> {
    const records = Object.entries(parts).map(
      ([part, record]) => [partKey(family, owner, part as Part), record] as const,
    );
    await this.store.put(new Map([...others, ...records]));
    for (const [key, record] of records) this.live.set(key, new WeakRef(record));
  }

  async delete(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.live.delete(key);
    if (keys.length) await this.store.delete(keys);
  }
}
