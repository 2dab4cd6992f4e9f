/**
 * A stored record as bytes, for published sites and exported indexes: one byte of version, then a gzip stream of CBOR.
 * Typed arrays are the tags of RFC 8746, and objects are CBOR's records, which tells them from Maps.
 */
import { Encoder } from 'cbor-x/index-no-eval';
import { DowseError } from '../model/errors';

const ENCODING = 1;

/** A typed array that shared its buffer would bring all of that buffer into the store. */
const cbor = new Encoder({ useRecords: true, mapsAsObjects: false, tagUint8Array: true, copyBuffers: true });

async function through(bytes: Uint8Array, transform: CompressionStream | DecompressionStream) {
  const stream = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(transform);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function encodeRecord(record: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const compressed = await through(cbor.encode(record), new CompressionStream('gzip'));
  const bytes = new Uint8Array(1 + compressed.length);
  bytes[0] = ENCODING;
  bytes.set(compressed, 1);
  return bytes;
}

export async function decodeRecord(bytes: Uint8Array): Promise<unknown> {
  if (bytes[0] > ENCODING) {
    throw new DowseError('newer_format', 'A newer version of Dowse wrote this index. Reload to update the app.');
  }
  try {
    return cbor.decode(await through(bytes.subarray(1), new DecompressionStream('gzip')));
  } catch {
    throw new DowseError('damaged_index', 'Part of this index is damaged or cut short. Get it again.');
  }
}
