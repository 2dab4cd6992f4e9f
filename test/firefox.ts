/** Runs the main job once in Firefox, which Playwright cannot drive as Debian builds it: `npm run test:firefox` */
import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import { startGitServer } from './support/git-server';
import { shopWithHistory } from './support/history';
import { listen } from './support/loopback';
import { copyOfBuild } from './support/offline';
import { temporaryFolder, writeFiles } from './support/repos';
import { SHOP } from './support/shop';

const PATIENCE_MILLISECONDS = 90_000;

/** Runs in the page: it clones, reloads, and reports what it then finds. */
async function job(url) {
  const { call } = window.dowse;
  const first = async (input) => (await call('search', input)).results[0].path;
  async function textOf(selector) {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
    return document.querySelector(selector).ariaLabel;
  }
  if (!location.hash) {
    await call('open_repo', { url, until: 'history' });
    location.hash = `repo=${url}&q=flushAll&file=src/store.ts`;
    location.reload();
    return new Promise(() => {});
  }
  return {
    hybrid: await first({ query: 'how are refunds issued' }),
    semantic: await first({ query: 'give the customer money back', mode: 'semantic' }),
    regex: await first({ query: '/zep+elin/' }),
    caller: (await call('context', { symbol: 'flushAll' })).callers[0].name,
    partner: (await call('cochange', { symbol: 'rate' })).symbols[0].name,
    card: await textOf('[aria-label=Results] article'),
    viewer: await textOf('.cm-content'),
  };
}

const repo = shopWithHistory();
repo.commit(SHOP);
const git = await startGitServer({ shop: repo.path });
const build = copyOfBuild();
build.change('index.html', (page) =>
  page.toString().replace('</body>', '<script type="module" src="job.js"></script>'),
);
const script = `const outcome = await (${job})('${git.url('shop')}').catch(({ message }) => ({ message }));
  await fetch('outcome', { method: 'POST', body: JSON.stringify(outcome) });`;
writeFiles(build.folder, { 'job.js': script });

const files = sirv(build.folder, { dev: true });
let firefox;
const outcome = await new Promise((resolve) => {
  setTimeout(resolve, PATIENCE_MILLISECONDS, { message: 'The page did not finish.' });
  const serve = (request, response) => (request.method === 'POST' ? resolve(json(request)) : files(request, response));
  void listen(serve).then(({ origin }) => {
    firefox = spawn('firefox-esr', ['--headless', '--profile', temporaryFolder('profile'), origin], {
      stdio: 'ignore',
    });
  });
});
firefox.kill();
deepStrictEqual(outcome, {
  hybrid: 'src/refunds.py',
  semantic: 'src/refunds.py',
  regex: 'docs/shipping.rst',
  caller: 'checkout',
  partner: 'total',
  card: 'src/store.ts',
  viewer: 'Contents of src/store.ts',
});
console.log('The main job works in Firefox.');
process.exit(0);
