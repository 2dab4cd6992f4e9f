/** The `git` program, which reads a repository on disk in any of its forms: bare, shallow, a worktree. */
import { execFileSync } from 'node:child_process';
import { DowseError } from '../../core/model/errors';

export function git(folder: string, args: string[], input?: string): Buffer {
  try {
    const options = { input, maxBuffer: Infinity, stdio: 'pipe' } as const;
    return execFileSync('git', ['-C', folder, '-c', 'core.quotePath=false', ...args], options);
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr: Buffer };
    const cause = code === 'ENOENT' ? 'git is not installed' : stderr.toString().trim();
    throw new DowseError('not_git', `${folder} cannot be read as a git repository (${cause}).`);
  }
}

/** The contents of some objects, in their order. One that the repository lacks is undefined. */
export function readObjects(folder: string, ids: readonly string[]): (Uint8Array | undefined)[] {
  const batch = git(folder, ['cat-file', '--batch=%(objectsize)'], ids.map((id) => `${id}\n`).join(''));
  let at = 0;
  return ids.map(() => {
    const start = batch.indexOf('\n', at) + 1;
    const size = Number(batch.toString('latin1', at, start));
    at = Number.isNaN(size) ? start : start + size + 1;
    return Number.isNaN(size) ? undefined : new Uint8Array(batch.subarray(start, start + size));
  });
}
