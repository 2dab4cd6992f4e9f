import { createTarDecoder, type ParsedTarEntry } from 'modern-tar';
import type { Progress } from '../../../core/model/results';
import type { Origin, SkipReason } from '../../../core/model/source';
import { reasonToSkip } from '../../../core/source/selection';
import { chunksOf, joined } from '../bytes';
import { localFile, type LocalFile } from './tree';
import { assertExpands, pathIn, type Unpacked } from './unpacked';

const GZIP_MAGIC = 0x1f8b;
/** What the walk reads to learn git's verdicts, wherever the sub-folder is. */
const GIT_FILE = /(^|\/)(\.gitignore|\.git\/(index|config|info\/exclude))$/;

/** A tar can only be read from end to end, so each file that may be needed is held. */
export async function unpack(archive: Blob, origin: Origin, report: (progress: Progress) => void): Promise<Unpacked> {
  const files = new Map<string, LocalFile>();
  let comment = '';
  let expanded = 0;
  for await (const { header, body } of chunksOf(await entriesOf(archive))) {
    const path = pathIn(header.name);
    expanded += header.size;
    assertExpands(expanded, origin);
    comment = header.pax?.comment ?? comment;
    const reason = header.type === 'file' ? reasonToDrop(path, header.size, origin) : 'symlink';
    const bytes = reason ? new Uint8Array(0) : await joined(chunksOf(body));
    if (reason) await body.cancel();
    if (header.type === 'directory') continue;
    const original = header.type === 'link' ? files.get(pathIn(header.linkname ?? '')) : undefined;
    files.set(
      path,
      original ?? localFile({ size: header.size, arrayBuffer: async () => bytes.slice().buffer }, reason),
    );
    report({ step: 'unpack', done: files.size, total: 0, unit: 'files' });
  }
  return { files: [...files], comment };
}

async function entriesOf(archive: Blob): Promise<ReadableStream<ParsedTarEntry>> {
  const isGzip = new DataView(await archive.slice(0, 2).arrayBuffer()).getUint16(0) === GZIP_MAGIC;
  const tar = isGzip ? archive.stream().pipeThrough(new DecompressionStream('gzip')) : archive.stream();
  return tar.pipeThrough(createTarDecoder({ strict: true }));
}

/** The walk never shows a file outside the root, so its reason is not seen. The root may be below a wrapping folder. */
function reasonToDrop(path: string, size: number, { root }: Origin): SkipReason | undefined {
  if (GIT_FILE.test(path)) return undefined;
  const isOutside = root !== undefined && !`/${path}`.includes(`/${root}/`);
  return isOutside ? 'unreadable' : reasonToSkip(path, size);
}
