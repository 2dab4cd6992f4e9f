import { DowseError } from '../../../core/model/errors';
import type { Progress } from '../../../core/model/results';
import type { Origin } from '../../../core/model/source';
import { COMMIT_ID } from '../../../core/source/refs';
import { folderOf, type LocalTree, type PlacedFile } from './tree';
import { badArchive, type Unpacked } from './unpacked';

const ZIP_MAGIC = 'PK';
/** What the macOS archiver adds beside the files. */
const MAC_LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$)/;

/** A ZIP, tar.gz or tar, told by its content. Each reader is loaded only when it is needed. */
export async function openArchive(
  archive: Blob,
  origin: Origin,
  report: (progress: Progress) => void,
): Promise<LocalTree> {
  let unpacked: Unpacked;
  try {
    const isZip = (await archive.slice(0, ZIP_MAGIC.length).text()) === ZIP_MAGIC;
    const { unpack } = isZip ? await import('./zip') : await import('./tar');
    unpacked = await unpack(archive, origin, report);
  } catch (error) {
    throw error instanceof DowseError ? error : badArchive(origin);
  }
  const files = unpacked.files.filter(([path]) => !MAC_LITTER.test(path));
  if (files.length === 0) throw new DowseError('empty_repo', `${origin.name} holds no files. Choose another archive.`);
  const commit = COMMIT_ID.test(unpacked.comment) ? unpacked.comment : undefined;
  return { top: folderOf(withoutWrapper(files)), commit };
}

/** Hosts and archivers put everything in one folder, which is no part of the repository. */
function withoutWrapper(files: PlacedFile[]): PlacedFile[] {
  const [first] = files[0];
  const wrapper = first.slice(0, first.indexOf('/') + 1);
  const isWrapped = files.every(([path]) => path.startsWith(wrapper));
  return isWrapped ? files.map(([path, file]) => [path.slice(wrapper.length), file]) : files;
}
