import { chromium } from '@playwright/test';
import { openApp } from '../../support/app';
import { CHROMIUM } from '../../support/chromium';
import { succeed } from '../../support/cli';
import { startGitServer } from '../../support/git-server';
import { temporaryFolder } from '../../support/repos';
import { serveFolder } from '../../support/static-server';

/** In a process of its own, since this one's `NODE_ENV` would make a development build. */
export async function buildApp(): Promise<void> {
  await succeed(['env', 'NODE_ENV=production', 'npx', 'vite', 'build']);
}

/** The built app in a new profile on disk, beside a git host. A private window would keep IndexedDB in memory. */
export async function startApp(repos: Record<string, string>, folder?: string) {
  const [site, git] = await Promise.all([serveFolder(folder), startGitServer(repos)]);
  const profile = temporaryFolder('profile');
  const context = await chromium.launchPersistentContext(profile, CHROMIUM);
  const page = context.pages()[0];
  const call = await openApp(page, site.url);
  const close = () => Promise.all([context.close(), site.close(), git.close()]);
  return { site, git, profile, context, page, call, close };
}

export type App = Awaited<ReturnType<typeof startApp>>;
