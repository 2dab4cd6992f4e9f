/** The folder that `publish` writes. A list in it tells its own files from those that its owner has added. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DowseError } from '../core/model/errors';
import { LISTING_PATH, WRITTEN_PATH } from '../core/site/paths';

export class SiteFolder {
  private readonly earlier: string[] = [];

  /** Refuses a folder that holds anything and is no site of ours. */
  constructor(private readonly folder: string) {
    const list = join(folder, WRITTEN_PATH);
    if (existsSync(list)) {
      const listed = new Set(readFileSync(list, 'utf8').split(/\r?\n/));
      const present = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      this.earlier = present.map((path) => path.replaceAll('\\', '/')).filter((path) => listed.has(path));
    } else if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
      const message = `${folder} exists, and dowse publish did not write it. Choose a new or empty folder with --out.`;
      throw new DowseError('bad_argument', message);
    }
  }

  /** The listing switches the site over, so it comes last, and a run that is cut off leaves the old site whole. */
  write(files: ReadonlyMap<string, Uint8Array | string>): void {
    const paths = [...files.keys()].filter((path) => path !== LISTING_PATH).concat(LISTING_PATH);
    this.put(WRITTEN_PATH, [...this.earlier, ...paths].join('\n'));
    for (const path of paths) this.put(path, files.get(path)!);
    for (const path of this.earlier) if (!files.has(path)) rmSync(join(this.folder, path), { force: true });
    this.put(WRITTEN_PATH, paths.join('\n'));
  }

  private put(path: string, content: Uint8Array | string): void {
    const target = join(this.folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(`${target}.part`, content);
    renameSync(`${target}.part`, target);
  }
}
