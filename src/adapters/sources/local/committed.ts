import { DowseError } from '../../../core/model/errors';
import type { Origin } from '../../../core/model/source';
import { Selection } from '../../../core/source/selection';
import { LIMITS } from '../../../core/model/limits';
import type { Reader } from '../../../engine/ports/source';
import { snapshotOf } from '../git/snapshot';
import { entriesOf } from '../git/source';
import { FolderObjects } from './objects';
import type { LocalFolder } from './tree';

/** The files of a picked folder's `HEAD`, read from its `.git` alone. */
export function committedReader(origin: Origin, folder: () => Promise<LocalFolder>): Reader {
  let objects: FolderObjects;

  async function contentOf(id: string): Promise<Uint8Array> {
    const content = await objects.find(id);
    if (content) return content;
    throw new DowseError(
      'not_git',
      `The .git folder of ${origin.name} lacks part of its last commit. Use a full clone.`,
    );
  }

  return {
    async list() {
      objects = await FolderObjects.open(await folder(), origin.name);
      const snapshot = await snapshotOf(objects.tip, objects.tip, await contentOf(objects.tip), contentOf);
      const selection = new Selection(origin);
      const entries = entriesOf(snapshot, selection);
      const { commit, committedAt } = snapshot;
      return { origin, route: 'local', commit, committedAt, entries, skipped: selection.finish() };
    },
    async read(entries) {
      const contents = [];
      for (const { blob } of entries) contents.push(await contentOf(blob));
      return contents.map((content) => (content.length > LIMITS.fileBytes ? 'too-large' : content.slice()));
    },
  };
}
