import { GitIndexManager } from 'isomorphic-git/managers';
import { FileSystem } from 'isomorphic-git/models';
import type { SkipReason } from '../../../core/model/source';
import { SKIPPED_MODES } from '../../../core/source/selection';
import { GITDIR, memoryFs } from '../git/memory-fs';
import { childAt, contentOf, type LocalFolder } from './tree';

/** What git's index says of a working tree. A folder's path ends with a slash. */
export interface Tracked {
  /** `.gitignore` has no say over these. */
  paths: Set<string>;
  /** Symlinks and submodules, which a browser hides, follows or shows as plain folders. */
  unfollowed: Map<string, SkipReason>;
}

export async function trackedIn(top: LocalFolder): Promise<Tracked> {
  const tracked: Tracked = { paths: new Set(), unfollowed: new Map() };
  for (const { path, mode } of await indexOf(top)) {
    const reason = SKIPPED_MODES[mode.toString(8)];
    if (reason) tracked.unfollowed.set(path, reason);
    tracked.paths.add(path);
    for (const slash of path.matchAll(/\//g)) tracked.paths.add(path.slice(0, slash.index + 1));
  }
  return tracked;
}

/** An index that is missing, damaged or in a form that isomorphic-git cannot read leaves `.gitignore` to decide. */
async function indexOf(top: LocalFolder): Promise<{ path: string; mode: number }[]> {
  try {
    const bytes = await contentOf(await childAt(top, '.git/index'));
    const fs = new FileSystem(memoryFs(new Map([[`${GITDIR}/index`, bytes]])));
    return await GitIndexManager.acquire({ fs, gitdir: GITDIR, cache: {} }, (index) => index.entries);
  } catch {
    return [];
  }
}
