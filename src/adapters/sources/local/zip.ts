import { BlobReader, Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import CRC32 from 'crc-32';
import { DowseError } from '../../../core/model/errors';
import type { Origin } from '../../../core/model/source';
import { inflateAt } from '../inflate';
import { localFile, type LocalFile } from './tree';
import { assertExpands, pathIn, type Unpacked } from './unpacked';

/** Up to this size an archive is read at once, which is much quicker than reading it an entry at a time. */
const SMALL_BYTES = 256_000_000;
const STORED = 0;
/** An entry's own header ends with the lengths of its name and its extra field, which come before its data. */
const HEADER_BYTES = 30;

type Input = BlobReader | Uint8ArrayReader;

/** Reads only the directory. An entry is inflated when it is asked for. */
export async function unpack(archive: Blob, origin: Origin): Promise<Unpacked> {
  const isSmall = archive.size <= SMALL_BYTES;
  const input = isSmall ? new Uint8ArrayReader(new Uint8Array(await archive.arrayBuffer())) : new BlobReader(archive);
  const reader = new ZipReader(input, { filenameValidation: 'tolerant' });
  const entries = (await reader.getEntries()).filter((entry) => !entry.directory);
  if (entries.some(({ encrypted }) => encrypted)) {
    throw new DowseError('bad_archive', `${origin.name} has a password. Unpack it on your disk, and pick the folder.`);
  }
  const expanded = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  assertExpands(expanded, origin);
  const comment = new TextDecoder().decode(reader.comment);
  return { files: entries.map((entry) => [pathIn(entry.filename), fileOf(entry, input)]), comment };
}

function fileOf(entry: FileEntry, input: Input): LocalFile {
  const content = { size: entry.uncompressedSize, arrayBuffer: () => dataOf(entry, input) };
  return localFile(content, entry.symlink ? 'symlink' : undefined);
}

/** zip.js sets up a chain of streams for each entry, which takes ten times as long for files of source code. */
async function dataOf(entry: FileEntry, input: Input): Promise<ArrayBuffer> {
  const header = await input.readUint8Array(entry.offset, HEADER_BYTES);
  const lengths = new DataView(header.slice(-4).buffer);
  const start = entry.offset + HEADER_BYTES + lengths.getUint16(0, true) + lengths.getUint16(2, true);
  const packed = await input.readUint8Array(start, entry.compressedSize);
  const data = entry.compressionMethod === STORED ? packed.slice() : inflateAt(packed, 0, entry.uncompressedSize).data;
  if (CRC32.buf(data) >>> 0 !== entry.crc32) throw new Error(`${entry.filename} does not match its checksum`);
  return data.buffer;
}
