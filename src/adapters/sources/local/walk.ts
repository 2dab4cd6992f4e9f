import { enterFolder, isIgnored, withIgnoreFile, type Ignores } from '../../../core/source/ignores';
import type { Selection } from '../../../core/source/selection';
import { trackedIn } from './tracked';
import { childAt, childrenOf, textOf, type LocalFolder, type LocalTree, type PlacedFile } from './tree';

export interface Walk {
  files: PlacedFile[];
  /** The ignored files and folders that it met. */
  ignored: string[];
}

/** The files that git would show: the tracked, and the others that are not ignored. It opens no ignored folder. */
export async function walk({ top, commit }: LocalTree, selection: Selection, signal: AbortSignal): Promise<Walk> {
  const found: Walk = { files: [], ignored: [] };
  const tracked = await trackedIn(top);
  const ignoresCase = /^\s*ignorecase\s*=\s*true/im.test(await textOf(await childAt(top, '.git/config')));

  async function visit(folder: LocalFolder, prefix: string, outer: Ignores): Promise<void> {
    signal.throwIfAborted();
    if (selection.isFull) return;
    const children = await childrenOf(folder);
    const rules = commit ? '' : await textOf(children.get('.gitignore'));
    const ignores = withIgnoreFile(outer, prefix, rules, ignoresCase);
    const visits = [];
    for (const [name, child] of children) {
      const path = prefix + name;
      if (name === '.git' || tracked.unfollowed.has(path)) continue;
      const marked = child.kind === 'file' ? path : `${path}/`;
      if (!tracked.paths.has(marked) && isIgnored(ignores, marked)) {
        found.ignored.push(path);
      } else if (child.kind === 'file') {
        if (selection.takes(path, child)) found.files.push([path, child]);
      } else if (selection.enters(path)) {
        visits.push(visit(child, marked, enterFolder(ignores, marked)).catch((error) => skip(path, error)));
      }
    }
    await Promise.all(visits);
  }

  function skip(path: string, error: unknown): void {
    if (!(error instanceof DOMException)) throw error;
    selection.skipped.push({ path, reason: 'unreadable' });
  }

  const excluded = await textOf(await childAt(top, '.git/info/exclude'));
  await visit(top, '', withIgnoreFile([], '', excluded, ignoresCase));
  for (const [path, reason] of tracked.unfollowed) selection.takes(path, { reason });
  return found;
}
