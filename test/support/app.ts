/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from its first parameter. */
import { test as base, type Page } from '@playwright/test';
import type { Dowse } from '../../src/engine/api';
import { startGitServer, type GitServer } from './git-server';
import { serveFolder } from './static-server';

export { expect } from '@playwright/test';

/** `window.dowse.call` in a page. A failure keeps its code. */
export function callIn(page: Page): Dowse['call'] {
  return async (name, input) => {
    const { result, error } = await page.evaluate(
      ([name, input]) =>
        window.dowse.call(name, input).then(
          (result) => ({ result }),
          ({ code, message, details }) => ({ error: { code, message, details } }),
        ),
      [name, input],
    );
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  };
}

/** Opens the app, and waits until its tools can be called. */
export async function openApp(page: Page, url: string): Promise<Dowse['call']> {
  await page.goto(url);
  await page.waitForFunction(() => window.dowse);
  return callIn(page);
}

/** `site` serves the production build, `git` is a real git host, and `call` opens the app in `page`. */
export const test = base.extend<{ site: Awaited<ReturnType<typeof serveFolder>>; git: GitServer; call: Dowse['call'] }>(
  {
    async site({}, use) {
      const site = await serveFolder();
      await use(site);
      await site.close();
    },
    async git({}, use) {
      const git = await startGitServer();
      await use(git);
      await git.close();
    },
    call: async ({ page, site }, use) => use(await openApp(page, site.url)),
  },
);
