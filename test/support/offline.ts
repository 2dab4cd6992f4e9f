import { expect, type Page } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { temporaryFolder } from './repos';

/** Waits until the page says that it works offline. The test must allow service workers. */
export async function offlineReady(page: Page): Promise<void> {
  await expect(page.getByRole('button', { name: 'Works offline' })).toBeVisible({ timeout: 90_000 });
}

/** A copy of the build, to be changed. */
export function copyOfBuild(folder = temporaryFolder('site')) {
  const paths = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join('dist', path)).isFile(),
  );
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(resolve('dist', path), join(folder, path));
  }

  function change(path: string, edit: (content: Buffer) => string | Buffer, newPath = path): void {
    const content = readFileSync(join(folder, path));
    rmSync(join(folder, path));
    writeFileSync(join(folder, newPath), edit(content));
  }

  /** As a new release does, it gives every script a new name, and leaves none of the old. */
  function deploy(): void {
    const renamed = (text: string) =>
      text.replace(/(-[\w-]{8})\.js\b/g, (name, hash) => (isScript(name) ? `${hash}-next.js` : name));
    const isScript = (ending: string) => paths.some((path) => path.endsWith(ending));
    for (const path of paths.filter((each) => /\.(js|html)$/.test(each))) {
      change(
        path,
        (content) => renamed(content.toString()).replace(/revision:["`](?=[\da-f]{16})/g, '$&next'),
        renamed(path),
      );
    }
  }

  return { folder, paths, change, deploy };
}
