/**
 * Reads a pack in one pass, only as far as it is asked to, and keeps what it has inflated until that is taken.
 * isomorphic-git inflates every object to index a pack and again for each read: docs/sources.md has the timings.
 */
import { toHex } from '@exodus/bytes/hex.js';
import { LRUCache } from 'lru-cache';
import { inflateAt, skipAt } from '../inflate';
import { objectId, sha1 } from '../object-id';
import { applyDelta, Cursor } from './delta';

export interface GitObject {
  type: string;
  content: Uint8Array;
}

interface Header {
  /** Absent for a delta. */
  type?: string;
  size: number;
  /** What a delta applies to: an offset or an id. */
  base?: number | string;
  start: number;
}

const TYPES: Record<number, string> = { 1: 'commit', 2: 'tree', 3: 'blob', 4: 'tag' };
const OFFSET_DELTA = 6;
const ID_DELTA = 7;
const COUNT_AT = 8;
const FIRST_OBJECT_AT = 12;
export const ID_BYTES = 20;
const ZLIB_HEADER_BYTES = 2;
/** Not checked, since the pack has a checksum of its own. */
const ZLIB_CHECKSUM_BYTES = 4;
const CACHE_BYTES = 192_000_000;
/** A larger object is passed over, so the pack seems not to have it. */
const LARGEST_OBJECT_BYTES = 32_000_000;
const STEP_OBJECTS = 128;
const STEP_BYTES = 1_000_000;

export class Pack {
  private readonly cache = new LRUCache<number, GitObject>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ content }) => content.length + 1,
  });
  private readonly offsets = new Map<string, number>();
  private unscanned: number;
  private scannedTo = FIRST_OBJECT_AT;
  /** Deltas whose base has no known id yet. */
  private waiting: number[] = [];
  private stepping?: Promise<void>;
  private isIndexed: boolean;

  /** `index` says where each object starts, by id. Without it, the pack is scanned. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly index?: (id: string) => number | undefined,
  ) {
    this.isIndexed = index !== undefined;
    this.unscanned = new DataView(bytes.buffer, bytes.byteOffset).getUint32(COUNT_AT);
  }

  static async verified(bytes: Uint8Array<ArrayBuffer>): Promise<Pack> {
    const checksum = await sha1(bytes.subarray(0, -ID_BYTES));
    if (checksum !== toHex(bytes.subarray(-ID_BYTES))) throw new Error('The pack does not match its checksum');
    return new Pack(bytes);
  }

  async has(id: string): Promise<boolean> {
    while (!this.offsets.has(id) && !this.isIndexed) {
      this.stepping ??= this.step().then(() => (this.stepping = undefined));
      await this.stepping;
    }
    return this.offsetOf(id) !== undefined;
  }

  /** The content is shared, so it must not be changed or transferred. */
  async find(id: string): Promise<GitObject | undefined> {
    return (await this.has(id)) ? this.objectAt(this.offsetOf(id)) : undefined;
  }

  /** Like `find`, but the content is the caller's to keep. */
  async take(id: string): Promise<GitObject | undefined> {
    if (!(await this.has(id))) return undefined;
    const offset = this.offsetOf(id)!;
    const object = this.objectAt(offset);
    this.cache.delete(offset);
    return object;
  }

  private offsetOf(id: string): number | undefined {
    return this.index ? this.index(id) : this.offsets.get(id);
  }

  private async step(): Promise<void> {
    if (this.unscanned === 0) return this.retryWaiting();
    const hashing = [];
    const stopAt = this.scannedTo + STEP_BYTES;
    while (this.unscanned > 0 && hashing.length < STEP_OBJECTS && this.scannedTo < stopAt) {
      hashing.push(this.scanOne());
    }
    await Promise.all(hashing);
  }

  private scanOne(): Promise<void> | undefined {
    const offset = this.scannedTo;
    const header = this.headerAt(offset);
    this.unscanned -= 1;
    if (header.size > LARGEST_OBJECT_BYTES) {
      this.scannedTo = skipAt(this.bytes, header.start) + ZLIB_CHECKSUM_BYTES;
      return undefined;
    }
    const { data, end } = inflateAt(this.bytes, header.start, header.size);
    this.scannedTo = end + ZLIB_CHECKSUM_BYTES;
    return this.name(offset, this.resolve(offset, header, data));
  }

  private async retryWaiting(): Promise<void> {
    const tried = this.waiting.splice(0);
    for (const offset of tried) await this.name(offset, this.objectAt(offset));
    this.isIndexed = this.waiting.length === tried.length;
  }

  private async name(offset: number, object: GitObject | undefined): Promise<void> {
    if (object) this.offsets.set(await objectId(object.type, object.content), offset);
    else this.waiting.push(offset);
  }

  private objectAt(offset: number | undefined): GitObject | undefined {
    if (offset === undefined) return undefined;
    const known = this.cache.get(offset);
    if (known) return known;
    const header = this.headerAt(offset);
    return this.resolve(offset, header, inflateAt(this.bytes, header.start, header.size).data);
  }

  private resolve(offset: number, { type, base }: Header, data: Uint8Array): GitObject | undefined {
    const older = this.objectAt(typeof base === 'string' ? this.offsetOf(base) : base);
    const object = type ? { type, content: data } : older && { ...older, content: applyDelta(older.content, data) };
    this.cache.set(offset, object);
    return object;
  }

  private headerAt(offset: number): Header {
    const cursor = new Cursor(this.bytes, offset);
    const first = cursor.byte();
    const code = (first >> 4) & 0x07;
    const size = (first & 0x0f) + (first & 0x80 ? cursor.size() * 0x10 : 0);
    let base;
    if (code === OFFSET_DELTA) base = offset - cursor.distance();
    if (code === ID_DELTA) base = toHex(cursor.take(ID_BYTES));
    return { type: TYPES[code], size, base, start: cursor.at + ZLIB_HEADER_BYTES };
  }
}
