import { chromium } from '@playwright/test';
import { openApp } from '../../support/app';
import { CHROMIUM } from '../../support/chromium';
import { succeed } from '../../support/cli';
import { startGitServer } from '../../support/git-server';
import { temporaryFolder } from '../../support/repos';
import { serveFolder } from '../../support/static-server';

/** A new browser is busy with its own windows for this long. */
const STARTING_MILLISECONDS = 2000;

/** In a process of its own, since this one's `NODE_ENV` would make a development build. */
export async function buildApp(): Promise<void> {
  await succeed(['env', 'NODE_ENV=production', 'npm', 'run', 'build']);
}

/** A private window would keep IndexedDB in memory, so the profile is on disk. */
export async function startBrowser(profile = temporaryFolder('profile')) {
  const context = await chromium.launchPersistentContext(profile, CHROMIUM);
  const [page] = context.pages();
  await page.waitForTimeout(STARTING_MILLISECONDS);
  return { context, page };
}

/** The built app in a new profile, beside a git host. */
export async function startApp(repos: Record<string, string>, folder?: string) {
  const [site, git] = await Promise.all([serveFolder(folder), startGitServer(repos)]);
  const profile = temporaryFolder('profile');

  async function visit() {
    const { context, page } = await startBrowser(profile);
    const call = await openApp(page, site.url);
    await call('list_repos');
    return { context, page, call };
  }

  const app = {
    site,
    git,
    profile,
    ...(await visit()),
    /** Comes back in a new browser, which has only what was stored. */
    async restart() {
      await app.context.close();
      Object.assign(app, await visit());
    },
    close: () => Promise.all([app.context.close(), site.close(), git.close()]),
  };
  return app;
}

export type App = Awaited<ReturnType<typeof startApp>>;
