/** A repository's deep vectors. They are stored with the shards, so an update or another branch keeps them. */
import type { IndexedFile, Shard } from '../../core/index/repo-index';
import type { Vectors } from '../../core/vectors/vectors';
import { partKey, type ShardParts } from '../library/parts';
import type { Repo } from '../library/repo';
import type { Store } from '../ports/store';

export type Level = 'card' | 'passages';

type DeepRecord = ShardParts['deep'];

/** The texts hold the file's path, so the key does too. */
function keyOf({ slot, path }: IndexedFile, level: Level): string {
  return `${level} ${slot} ${path}`;
}

export class DeepVectors {
  private readonly records = new Map<Shard, DeepRecord>();
  private readonly unsaved = new Set<Shard>();
  private isCarded = false;

  constructor(
    private readonly store: Store,
    readonly repo: Repo,
  ) {}

  async load(): Promise<void> {
    const { shards } = this.repo.index;
    const stored = await this.store.get(shards.map((shard) => this.storeKey(shard)));
    shards.forEach((shard, position) => this.records.set(shard, (stored[position] as DeepRecord) ?? new Map()));
  }

  get(file: IndexedFile, level: Level): Vectors | undefined {
    return this.records.get(file.shard)?.get(keyOf(file, level));
  }

  get hasAllCards(): boolean {
    return (this.isCarded ||= this.repo.index.files.every((file) => this.get(file, 'card')));
  }

  lacking(level: Level): IndexedFile[] {
    return this.repo.index.files.filter((file) => !this.get(file, level));
  }

  set(file: IndexedFile, level: Level, vectors: Vectors): void {
    this.records.get(file.shard)!.set(keyOf(file, level), vectors);
    this.unsaved.add(file.shard);
  }

  async save(): Promise<void> {
    const changed = [...this.unsaved].map((shard) => [this.storeKey(shard), this.records.get(shard)] as const);
    this.unsaved.clear();
    if (changed.length > 0) await this.store.put(new Map(changed));
  }

  private storeKey(shard: Shard): string {
    return partKey(this.repo.manifest.family, shard.id, 'deep');
  }
}
