import { baseNameOf } from '../../core/text/paths';
import { specOf } from '../../languages';

/** The files that say where imports lead, such as `go.mod` and `tsconfig.json`. */
export function manifestsAmong<File extends { path: string; language: string }>(files: readonly File[]): File[] {
  const languages = new Set(files.map((file) => file.language));
  const patterns = [...languages].flatMap((language) => specOf(language)?.manifests ?? []);
  return files.filter(({ path }) => patterns.some((pattern) => pattern.test(baseNameOf(path))));
}
