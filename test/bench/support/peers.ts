import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { temporaryFolder } from '../../support/repos';
import { percentile, seconds } from './figures';

/** The files of a repository's HEAD, in a new folder. */
export function checkOut(repo: string): string {
  const folder = temporaryFolder('checkout');
  execFileSync('git', ['clone', '--quiet', '--shared', repo, folder]);
  return folder;
}

/** `home` is a virtual environment with semble in it, and its embedding table in `table`. It gets every core. */
export function runSemble(home: string, folder: string, queries: string[], passages: number) {
  const env = {
    ...process.env,
    SEMBLE_MODEL_NAME: join(home, 'table'),
    SEMBLE_CACHE_LOCATION: temporaryFolder('semble'),
    SEMBLE_INDEX_WORKERS: String(availableParallelism()),
  };
  const script = [join(import.meta.dirname, 'run_semble.py'), folder, String(passages)];
  const output = execFileSync(join(home, 'bin/python'), script, {
    input: JSON.stringify(queries),
    env,
    maxBuffer: 2 ** 28,
    stdio: 'pipe',
  });
  return JSON.parse(output.toString()) as { seconds: number; times: number[]; rankings: string[][] };
}

function millisecondsOf(command: string, args: string[], options: object): number {
  const start = performance.now();
  const { status, error, stderr } = spawnSync(command, args, {
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  // Status 1 is ripgrep's word for no match.
  if (error || status! > Number(command === 'rg')) throw error ?? new Error(`${command} failed: ${stderr}`);
  return performance.now() - start;
}

/** The median of warm runs that list every matching line, ignoring case as Dowse does. */
export function timeRipgrep(folder: string, pattern: string): number {
  const args = ['--ignore-case', '--line-number', '--hidden', '--no-ignore', '--glob=!.git', '-e', pattern, '.'];
  return percentile(
    Array.from({ length: 5 }, () => millisecondsOf('rg', args, { cwd: folder })),
    0.5,
  );
}

/** `command` runs GitNexus under a Node that it supports. It gives up on some repositories, which is a result too. */
export function timeGitNexus(command: string, folder: string): string {
  const env = {
    ...process.env,
    HOME: temporaryFolder('home'),
    DO_NOT_TRACK: '1',
    NO_UPDATE_NOTIFIER: '1',
    GITNEXUS_NO_UPDATE_NOTIFIER: '1',
    SCARF_ANALYTICS: 'false',
  };
  const start = performance.now();
  try {
    return seconds(millisecondsOf(command, ['analyze', '--index-only'], { cwd: folder, env }));
  } catch (error) {
    console.error(error.message.slice(-1000));
    return `failed after ${seconds(performance.now() - start)}`;
  }
}
