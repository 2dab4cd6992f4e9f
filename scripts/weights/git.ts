import { execFileSync } from 'node:child_process';

export function git(folder: string, args: string[], input?: string): Buffer {
  return execFileSync('git', ['-C', folder, '-c', 'core.quotePath=false', ...args], { input, maxBuffer: 2 ** 30 });
}
