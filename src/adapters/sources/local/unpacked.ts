import { DowseError } from '../../../core/model/errors';
import { LIMITS } from '../../../core/model/limits';
import type { Origin } from '../../../core/model/source';
import { cleanPath } from '../../../core/source/options';
import type { PlacedFile } from './tree';

/** What every format of archive gives. */
export interface Unpacked {
  files: PlacedFile[];
  /** `git archive` writes the commit's id here. */
  comment: string;
}

/** A path that stays within the archive. macOS writes accents apart from their letters, where git joins them. */
export function pathIn(name: string): string {
  return cleanPath(name.normalize()).replace(/(?<=^|\/)\.\.\//g, '');
}

export function assertExpands(bytes: number, { name }: Origin): void {
  if (bytes <= LIMITS.archiveBytes) return;
  const cause = `${name} expands to more than ${LIMITS.archiveBytes / 1e9} GB, which is the limit.`;
  throw new DowseError('too_large', `${cause} Unpack it on your disk, and pick one of its sub-folders.`);
}

export function badArchive({ name }: Origin): DowseError {
  const cause = `${name} is damaged or cut short, or is not a ZIP, tar.gz or tar archive.`;
  return new DowseError('bad_archive', `${cause} Download it again, or unpack it and pick the folder.`);
}
