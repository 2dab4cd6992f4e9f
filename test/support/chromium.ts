import { execFileSync } from 'node:child_process';

/** Debian's Chromium, from PATH. */
export const CHROMIUM = {
  executablePath: execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'], {
    encoding: 'utf8',
  }).trim(),
  args: ['--enable-unsafe-webgpu'],
};
