import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { CHROMIUM } from './chromium';
import { listen } from './loopback';
import { temporaryFolder } from './repos';

/** Builds a worker's entry file, and serves it from the folder `site`. Each job gets a new worker in Chromium. */
export async function startBenchWorker(input: string) {
  const site = temporaryFolder('site');
  const rolldownOptions = { input, output: { entryFileNames: 'worker.js' } };
  const options = { outDir: site, modulePreload: false, assetsInlineLimit: 0, rolldownOptions };
  await build({ configFile: false, publicDir: false, logLevel: 'error', build: options });
  writeFileSync(join(site, 'index.html'), '');
  const files = await listen(sirv(site, { dev: true }));
  const browser = await chromium.launchPersistentContext(temporaryFolder(), CHROMIUM);
  const page = await browser.newPage();
  await page.goto(files.origin);
  return {
    site,
    run(job: unknown) {
      return page.evaluate(async (message) => {
        const worker = new Worker('worker.js', { type: 'module' });
        worker.postMessage(message);
        const { data } = await new Promise<MessageEvent>((resolve) => (worker.onmessage = resolve));
        worker.terminate();
        return data;
      }, job);
    },
    close: () => Promise.all([browser.close(), files.close()]),
  };
}
