/**
 * Reads a pack in one pass, and keeps what it has inflated. isomorphic-git inflates every object to index a pack and
 * again for each read, which takes more than twice as long.
 */
import { toHex } from '@exodus/bytes/hex.js';
import { LRUCache } from 'lru-cache';
import { Inflate } from 'pako';
import { LIMITS } from '../../../core/model/limits';
import type { Progress } from '../../../core/model/results';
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
const ZLIB_CHECKSUM_BYTES = 4;
const CACHE_BYTES = 128_000_000;
const PARALLEL_HASHES = 64;

export class Pack {
  private readonly cache = new LRUCache<number, GitObject>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ content }) => content.length + 1,
  });

  /** `offsets` says where each object starts, by id. Without it, call `index`. */
  constructor(
    private readonly bytes: Uint8Array<ArrayBuffer>,
    private readonly offsets = new Map<string, number>(),
  ) {}

  has(id: string): boolean {
    return this.offsets.has(id);
  }

  /** The content is shared: copy it before changing or transferring it. */
  read(id: string): GitObject | undefined {
    return this.objectAt(this.offsets.get(id));
  }

  /** Finds the id of every object but the blobs that are too large to search. Throws if the pack is damaged. */
  async index(report: (progress: Progress) => void): Promise<void> {
    const checksum = await sha1(this.bytes.subarray(0, -ID_BYTES));
    if (checksum !== toHex(this.bytes.subarray(-ID_BYTES))) throw new Error('The pack does not match its checksum');

    const total = new DataView(this.bytes.buffer, this.bytes.byteOffset).getUint32(COUNT_AT);
    const hashing: Promise<void>[] = [];
    const waiting: number[] = [];
    let offset = FIRST_OBJECT_AT;
    for (let done = 0; done < total; done++) {
      const header = this.headerAt(offset);
      const isWanted = !isOversized(header.type, header.size);
      const { data, end } = this.inflate(header, isWanted);
      const object = isWanted && this.resolve(offset, header, data);
      if (object) hashing.push(this.name(offset, object));
      else if (isWanted) waiting.push(offset);
      offset = end;
      if (hashing.length < PARALLEL_HASHES) continue;
      await Promise.all(hashing.splice(0));
      report({ step: 'unpack', done, total, unit: 'objects' });
    }
    await Promise.all(hashing);
    await this.nameDeltas(waiting);
  }

  /** A delta that names its base by id has to wait until that id is known. */
  private async nameDeltas(waiting: number[]): Promise<void> {
    const left = [];
    for (const offset of waiting) {
      const object = this.objectAt(offset);
      if (object) await this.name(offset, object);
      else left.push(offset);
    }
    if (left.length < waiting.length) await this.nameDeltas(left);
  }

  private async name(offset: number, { type, content }: GitObject): Promise<void> {
    if (!isOversized(type, content.length)) this.offsets.set(await objectId(type, content), offset);
  }

  private objectAt(offset: number | undefined): GitObject | undefined {
    if (offset === undefined) return undefined;
    const known = this.cache.get(offset);
    if (known) return known;
    const header = this.headerAt(offset);
    return this.resolve(offset, header, this.inflate(header, true).data);
  }

  private resolve(offset: number, { type, base }: Header, data: Uint8Array): GitObject | undefined {
    const older = this.objectAt(typeof base === 'string' ? this.offsets.get(base) : base);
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
    return { type: TYPES[code], size, base, start: cursor.at };
  }

  /** Goes without zlib's checksum, since the pack has its own. An object that is not kept takes little memory. */
  private inflate({ start, size }: Header, isKept: boolean): { data: Uint8Array; end: number } {
    const input = this.bytes.subarray(start + ZLIB_HEADER_BYTES);
    const inflater = new Inflate({ raw: true, chunkSize: isKept ? size + 1 : LIMITS.fileBytes });
    let data: Uint8Array = new Uint8Array();
    inflater.onData = (chunk) => (data = chunk as Uint8Array);
    if (!inflater.push(input, true)) throw new Error(`The pack is damaged at ${start}`);
    const { strm: stream } = inflater as unknown as { strm: { next_in: number } };
    return { data, end: start + ZLIB_HEADER_BYTES + stream.next_in + ZLIB_CHECKSUM_BYTES };
  }
}

function isOversized(type: string | undefined, size: number): boolean {
  return type === 'blob' && size > LIMITS.fileBytes;
}
