import { namesOfPath } from '../text/paths';

/** A vector counts a word by the root of how often it occurs. */
const NAME_REPEATS = 4;
const FOLDERS_READ = 2;

/** What a path says about its file: its name, and more faintly the folders just above it. */
export function pathText(path: string, root?: string): string {
  const { name, folders } = namesOfPath(path, root);
  return `${name} `.repeat(NAME_REPEATS) + folders.split('/').slice(-FOLDERS_READ).join(' ');
}
