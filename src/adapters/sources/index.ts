import { DowseError } from '../../core/model/errors';
import type { Progress } from '../../core/model/results';
import type { Origin } from '../../core/model/source';
import type { Access, Reader, Source } from '../../engine/ports/source';
import { apiSource } from './api/source';
import { joined } from './bytes';
import { Remote } from './git/remote';
import { GitSource } from './git/source';
import { downloadFailed, request } from './http';
import { openArchive } from './local/archive';
import { committedReader } from './local/committed';
import { folderAt } from './local/handles';
import { LocalSource } from './local/source';
import { folderOf, localFile, type LocalFolder } from './local/tree';
import { chooseRoute } from './route';

const REPORT_MILLISECONDS = 100;

export function openSource(origin: Origin, access: Access): Source {
  const work = new AbortController();
  const close = () => work.abort(new DowseError('cancelled', `Reading ${origin.name} was cancelled.`));
  const reader = sourceFor(origin, access, work.signal);
  return { list: (report) => reader.list(throttled(report)), read: (entries) => reader.read(entries), close };
}

export function throttled(report: (progress: Progress) => void): (progress: Progress) => void {
  let last: Progress | undefined;
  let lastAt = 0;
  return (progress) => {
    const isNews = progress.step !== last?.step || progress.note !== last.note;
    if (!isNews && performance.now() - lastAt < REPORT_MILLISECONDS) return;
    last = progress;
    lastAt = performance.now();
    report(progress);
  };
}

function sourceFor(origin: Origin, access: Access, signal: AbortSignal): Reader {
  switch (origin.kind) {
    case 'git':
      return remoteSource(origin, access, signal);
    case 'folder':
      if (access.committedOnly) return committedReader(origin, () => pickedFolder(origin, access));
      return new LocalSource(origin, async () => ({ top: await pickedFolder(origin, access) }), signal);
    case 'example':
      return new LocalSource(origin, async (report) => openArchive(await loadExample(signal), origin, report), signal);
    case 'archive':
      return new LocalSource(origin, (report) => openArchive(pickedArchive(origin, access), origin, report), signal);
    case 'site':
      throw new DowseError('bad_argument', `${origin.name} is a published index, which only its site can update.`);
  }
}

function remoteSource(origin: Origin, access: Access, signal: AbortSignal): Reader {
  let reader: Reader;
  return {
    async list(report) {
      const route = await chooseRoute(origin, access, { signal, report });
      reader = route instanceof Remote ? new GitSource(origin, route) : apiSource(origin, route);
      return reader.list(report);
    },
    read: (entries) => reader.read(entries),
  };
}

export async function pickedFolder(origin: Origin, { picked }: Access): Promise<LocalFolder> {
  if (picked?.kind === 'files') return folderOf(picked.files.map(({ path, file }) => [path, localFile(file)]));
  return folderAt(origin, picked?.kind === 'directory' ? picked.handle : undefined);
}

function pickedArchive({ name }: Origin, { picked }: Access): File {
  if (picked?.kind === 'archive') return picked.file;
  throw new DowseError('needs_folder', `${name} came from an archive on your disk. Drop it here again to read it.`);
}

async function loadExample(signal: AbortSignal): Promise<Blob> {
  // The build writes this file.
  const url = new URL('../../../.cache/example.zip', import.meta.url);
  const reply = await request(url.href, { signal });
  if (reply.status !== 200) throw downloadFailed(url.host);
  return new Blob([await joined(reply.body)]);
}
