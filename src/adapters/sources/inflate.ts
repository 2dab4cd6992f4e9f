/** pako, since the browser's DecompressionStream cannot tell where a stream ends, which a pack leaves unsaid. */
import { Z_BUF_ERROR, Z_FINISH, Z_STREAM_END, zlibInflate, zlibInflateInit2, zlibInflateReset, ZStream } from 'pako';

/** Bare deflate, with no header or checksum. */
const RAW_WINDOW_BITS = -15;
const SCRATCH_BYTES = 1_000_000;

const stream = new ZStream();
zlibInflateInit2(stream, RAW_WINDOW_BITS);

/** Inflates the stream at `start`, which holds `size` bytes. */
export function inflateAt(
  bytes: Uint8Array,
  start: number,
  size: number,
): { data: Uint8Array<ArrayBuffer>; end: number } {
  const data = new Uint8Array(size);
  begin(bytes, start);
  return { data, end: endAfter(fill(data)) };
}

/** Where the stream at `start` ends. */
export function skipAt(bytes: Uint8Array, start: number): number {
  const scratch = new Uint8Array(SCRATCH_BYTES);
  begin(bytes, start);
  let status = fill(scratch);
  while (status === Z_BUF_ERROR && stream.avail_out === 0) status = fill(scratch);
  return endAfter(status);
}

function begin(bytes: Uint8Array, start: number): void {
  zlibInflateReset(stream);
  stream.input = bytes;
  stream.next_in = start;
  stream.avail_in = bytes.length - stream.next_in;
}

function fill(output: Uint8Array<ArrayBuffer>): number {
  stream.output = output;
  stream.next_out = 0;
  stream.avail_out = output.length;
  return zlibInflate(stream, Z_FINISH);
}

function endAfter(status: number): number {
  if (status !== Z_STREAM_END) throw new Error('The compressed data is damaged');
  return stream.next_in;
}
