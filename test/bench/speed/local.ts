/** A checkout and its ZIP, handed over as a user does. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { temporaryFolder } from '../../support/repos';
import { startApp } from '../support/browser';
import { seconds } from '../support/figures';
import { checkOut } from '../support/peers';

/** Runs in the page. The clock starts once the browser has listed the files. */
function watchStages() {
  const times = (window.times = {});
  addEventListener('change', () => (times.start = performance.now()), true);
  window.dowse.subscribe(async ({ type }) => {
    const [repo] = type === 'changed' ? (await window.dowse.call('list_repos')).repos : [];
    if (repo) times[repo.stage] ??= performance.now() - times.start;
  });
}

async function timeOpening(input: string, path: string): Promise<string> {
  const { page, close } = await startApp({});
  await page.evaluate(watchStages);
  await page.locator(input).setInputFiles(path, { timeout: 0 });
  await page.waitForFunction(() => window.times.indexed, null, { timeout: 0, polling: 500 });
  const { searchable, indexed } = await page.evaluate(() => window.times);
  await close();
  return `${seconds(searchable)}; ${seconds(indexed)}`;
}

export async function timeLocal(repository: string) {
  const folder = checkOut(repository);
  const archive = join(temporaryFolder('archive'), 'bench.zip');
  execFileSync('git', ['-C', folder, 'archive', '--prefix=bench/', '--output', archive, 'HEAD']);
  return {
    'folder: searchable; indexed': await timeOpening('[webkitdirectory]', folder),
    'ZIP: searchable; indexed': await timeOpening('[accept*=zip]', archive),
  };
}
