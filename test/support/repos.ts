import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Content by path. `null` deletes a file. */
export type Files = Record<string, string | Uint8Array | { symlink: string } | null>;

const FIRST_COMMIT_SECONDS = 1_700_000_000;
let scratch: string | undefined;

/** A new folder that is deleted when the process ends. */
export function temporaryFolder(name = 'repo'): string {
  if (!scratch) {
    const made = mkdtempSync(join(tmpdir(), 'dowse-test-'));
    process.on('exit', () => rmSync(made, { recursive: true, force: true, maxRetries: 5 }));
    scratch = made;
  }
  const folder = join(mkdtempSync(join(scratch, 'at-')), name);
  mkdirSync(folder);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const target = join(folder, path);
    rmSync(target, { force: true, recursive: true });
    if (content === null) continue;
    mkdirSync(dirname(target), { recursive: true });
    if (typeof content === 'object' && 'symlink' in content) symlinkSync(content.symlink, target);
    else writeFileSync(target, content);
  }
}

/** A real git repository on branch `main`. Without `files` it has no commit. */
export function makeRepo(files?: Files, name = 'repo') {
  const path = temporaryFolder(name);
  let commits = 0;

  function git(...args: string[]): string {
    const date = `${FIRST_COMMIT_SECONDS + commits * 60} +0000`;
    const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    return execFileSync('git', [...identity, ...args], { cwd: path, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  }

  /** Commits the changes, ignored paths too, and gives the commit's id. */
  function commit(changes: Files, message = 'Change files'): string {
    writeFiles(path, changes);
    git('add', '--all', '--force');
    git('commit', '--quiet', '--allow-empty', '--message', message);
    commits += 1;
    return git('rev-parse', 'HEAD');
  }

  git('init', '--quiet', '--initial-branch', 'main');
  if (files) commit(files, 'Add the first files');
  return { path, git, commit };
}

export type TestRepo = ReturnType<typeof makeRepo>;
