import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { filesOf, HUB_FOLDER, isPinned, SITE_FOLDER, type Precision } from '../../src/core/vectors/deep-model';

/** Puts the deep model where a site in `site` would serve it, unless it is there, and gives its folder. */
export async function downloadModel(precision: Precision, site = '.cache'): Promise<string> {
  const folder = resolve(site, SITE_FOLDER);
  for (const file of filesOf(precision)) {
    const path = resolve(folder, file.path);
    if (existsSync(path) && (await isPinned(file, new Uint8Array(await readFile(path)).buffer))) continue;
    const response = await fetch(HUB_FOLDER + file.path);
    const bytes = await response.arrayBuffer();
    if (!(await isPinned(file, bytes))) {
      throw new Error(`${HUB_FOLDER + file.path} answered ${response.status} with other bytes than the pinned ones.`);
    }
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, new Uint8Array(bytes));
  }
  return folder;
}
