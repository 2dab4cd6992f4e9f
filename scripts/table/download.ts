import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DEEP_MODEL, hubUrlOf } from '../../src/core/vectors/models';

/** Puts the deep model's files in a folder named after it under `parent`, unless they are there, and gives that folder. */
export async function downloadModel(parent = '.cache/models'): Promise<string> {
  const folder = join(parent, DEEP_MODEL.name);
  for (const file of DEEP_MODEL.files) {
    const path = join(folder, file.path);
    if (existsSync(path)) continue;
    const response = await fetch(hubUrlOf(file));
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (createHash('sha256').update(bytes).digest('hex') !== file.sha256) {
      throw new Error(`${hubUrlOf(file)} answered ${response.status} with other bytes than the pinned ones.`);
    }
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  }
  return folder;
}
