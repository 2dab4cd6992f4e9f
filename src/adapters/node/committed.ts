/** The files of one commit of a repository on disk. Its work tree is never read. */
import { DowseError } from '../../core/model/errors';
import type { Origin } from '../../core/model/source';
import { emptyRepository, unknownRef } from '../../core/source/refs';
import { Selection, SKIPPED_MODES } from '../../core/source/selection';
import type { Source } from '../../engine/ports/source';
import { git, readObjects } from './git';

function commitOf(origin: Origin): { commit: string; committedAt: number } {
  const revision = `${origin.ref ?? 'HEAD'}^{commit}`;
  const found = git(origin.location, ['cat-file', '--batch-check=%(objectname)'], `${revision}\n`).toString().trim();
  if (found.includes(' ')) throw origin.ref ? unknownRef(origin) : emptyRepository(origin);
  const seconds = git(origin.location, ['rev-list', '-1', '--timestamp', found]).toString().split(' ')[0];
  return { commit: found, committedAt: Number(seconds) * 1000 };
}

/** The origin's location is a folder of the repository. */
export function committedSource(origin: Origin): Source {
  const selection = new Selection(origin);
  return {
    async list() {
      const { commit, committedAt } = commitOf(origin);
      const tree = git(origin.location, ['ls-tree', '-r', '-z', '--long', '--full-tree', commit]).toString();
      const entries = [...tree.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g)].flatMap(([, mode, blob, size, path]) =>
        selection.takes(path, { size: Number(size), reason: SKIPPED_MODES[mode] }) ? [{ path, blob }] : [],
      );
      return { origin, route: 'local', commit, committedAt, entries, skipped: selection.finish() };
    },
    async read(entries) {
      const blobs = entries.map(({ blob }) => blob);
      return readObjects(origin.location, blobs).map((content, position) => {
        if (content) return content;
        throw new DowseError('not_git', `${origin.name} lacks the content of ${entries[position].path}. Fetch it.`);
      });
    },
    close() {},
  };
}
