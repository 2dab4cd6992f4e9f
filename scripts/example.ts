import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';

const FOLDERS = ['src', 'workers', 'scripts', 'test', 'docs'];
const FILES = ['README.md', 'LICENSE', 'package.json', 'vite.config.ts'];
const TEXT = /(\.(ts|js|svelte|css|scm|md|json)|^LICENSE)$/;
/** A fixed time, so that equal sources give an equal archive. */
const MODIFIED = '2000-01-01T12:00';

/** A downloaded copy of the project has no `.git`, and holds only what was tracked. */
function trackedPaths(root: string): string[] {
  if (existsSync(join(root, '.git'))) {
    return execFileSync('git', ['ls-files', '-z', ...FOLDERS, ...FILES], { cwd: root, encoding: 'utf8' }).split('\0');
  }
  const inFolder = (folder: string) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`);
  return [...FILES, ...FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap(inFolder)];
}

/** Packs Dowse's own source as the example repository, which the app loads as an asset. */
export function example(): Plugin {
  return {
    name: 'dowse-example',
    apply: (_, { mode, isPreview }) => mode !== 'test' && !isPreview,
    configResolved({ root }) {
      const isFile = (path: string) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile();
      const paths = trackedPaths(root).filter((path) => TEXT.test(path) && isFile(path));
      const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))]));
      mkdirSync(join(root, '.cache'), { recursive: true });
      writeFileSync(join(root, '.cache/example.zip'), zipSync(files, { mtime: MODIFIED }));
    },
  };
}
