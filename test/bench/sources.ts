/** Times each way in, alone in one Chromium worker: `npm run bench:sources -- <repository>...` */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { CHROMIUM } from '../support/chromium';
import { startGitServer } from '../support/git-server';
import { listen } from '../support/loopback';
import { temporaryFolder } from '../support/repos';

const site = temporaryFolder('site');
const rolldownOptions = { input: 'test/bench/sources-worker.ts', output: { entryFileNames: 'worker.js' } };
const options = { outDir: site, modulePreload: false, rolldownOptions };
await build({ configFile: false, publicDir: false, logLevel: 'error', build: options });
writeFileSync(join(site, 'index.html'), '');
const files = await listen(sirv(site, { dev: true }));
const server = await startGitServer();
const browser = await chromium.launchPersistentContext(temporaryFolder(), CHROMIUM);
const page = await browser.newPage();
await page.goto(files.origin);

function time(way: string, url: string) {
  return page.evaluate(
    async (job) => {
      const worker = new Worker('worker.js', { type: 'module' });
      worker.postMessage(job);
      const { data } = await new Promise<MessageEvent>((resolve) => (worker.onmessage = resolve));
      worker.terminate();
      return data;
    },
    { way, url },
  );
}

for (const [at, repository] of process.argv.slice(2).entries()) {
  const copy = temporaryFolder();
  const git = (...args) => execFileSync('git', ['-C', copy, '-c', 'user.name=Bench', '-c', 'user.email=', ...args]);
  execFileSync('git', ['clone', '--quiet', repository, copy]);
  for (const format of ['zip', 'tar.gz'])
    git('archive', '--prefix=top/', '--output', join(site, `top.${format}`), 'HEAD');
  const url = server.add(`repository-${at}`, copy);

  const rows = { 'isomorphic-git alone': await time('stock', url), clone: await time('clone', url) };
  writeFileSync(join(copy, 'changed.txt'), 'One more file');
  git('add', 'changed.txt');
  git('commit', '--message', 'Change one file');
  rows['one-file update'] = await time('update', url);
  for (const format of ['zip', 'tar.gz']) rows[format] = await time('archive', `top.${format}`);
  console.log(`${repository}, in seconds`);
  console.table(rows);
}
await Promise.all([browser.close(), files.close(), server.close()]);
