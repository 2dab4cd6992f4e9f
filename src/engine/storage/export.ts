import type { Origin } from '../../core/model/source';
import type { Repo } from '../library/repo';
import { EXPORT_FORMAT, EXPORT_MARK, HEADER, type ExportedFile, type Header } from './format';

const FILES_PER_READ = 200;

/** Away from its site, a published index has nothing to be updated from. */
function portable(origin: Origin): Header['origin'] {
  const local = origin.kind === 'site' && { kind: 'archive', location: `export:${origin.location}` };
  return HEADER.shape.origin.parse({ ...origin, ...local });
}

async function* linesOf(repo: Repo): AsyncGenerator<(Header | ExportedFile)[]> {
  const { origin, commit, committedAt } = repo.manifest;
  const { files, skipped } = repo.index;
  const opening = { type: EXPORT_MARK, format: EXPORT_FORMAT } as const;
  yield [{ ...opening, origin: portable(origin), commit, committedAt, files: files.length, skipped }];
  for (let start = 0; start < files.length; start += FILES_PER_READ) {
    const batch = files.slice(start, start + FILES_PER_READ);
    const texts = await repo.texts(batch);
    yield batch.map(({ path, shard, slot }, at) => ({ path, blob: shard.catalogue.blobs[slot], text: texts[at] }));
  }
}

export async function exportRepo(repo: Repo): Promise<File> {
  const { readable, writable } = new CompressionStream('gzip');
  const packing = new Response(readable).blob();
  const writer = writable.getWriter();
  for await (const lines of linesOf(repo)) {
    await writer.write(new TextEncoder().encode(lines.map((line) => `${JSON.stringify(line)}\n`).join('')));
  }
  await writer.close();

  const { origin, commit } = repo.manifest;
  const name = [origin.name, origin.root, commit?.slice(0, 7)].filter(Boolean).join('-');
  // A browser might unpack a download whose name or type says gzip.
  return new File([await packing], `${name.replace(/[^\p{L}\p{N}_.]+/gu, '-')}.dowse`, {
    type: 'application/octet-stream',
  });
}
