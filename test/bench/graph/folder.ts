import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { LIMITS } from '../../../src/core/model/limits';

/** The text files under a folder, by their paths from it. */
export function textsIn(top: string): Record<string, string> {
  const entries = readdirSync(top, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const texts = entries
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(
      (path) => !/\/(\.git|node_modules)\//.test(path.slice(top.length)) && statSync(path).size <= LIMITS.fileBytes,
    )
    .map((path) => [relative(top, path), readFileSync(path, 'utf8')]);
  return Object.fromEntries(texts.filter(([, text]) => !text.includes('\0')));
}
