import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export const DOWSE = [process.execPath, resolve('lib/dowse.js')];

/** `npm test` hands this project's own settings down, which a user's install would not have. */
const env = { ...process.env, npm_config_ignore_scripts: undefined, npm_config_legacy_peer_deps: undefined };

/** It does not block, since the same process may be serving the repository. */
export async function run([command, ...args]: string[], cwd?: string) {
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status };
}

export async function succeed(command: string[], cwd?: string): Promise<string> {
  const { stdout, stderr, status } = await run(command, cwd);
  if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status}: ${stderr}${stdout}`);
  return stdout;
}

export async function startServing([command, ...args]: string[], ...more: string[]) {
  const child = spawn(command, [...args, 'serve', ...more, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(child.stdout, 'data');
  return { url: /http:\S+/.exec(line)![0], close: () => child.kill() };
}
