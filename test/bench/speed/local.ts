/** A checkout and its ZIP, dropped on the page. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { drop } from '../../support/drop';
import { temporaryFolder } from '../../support/repos';
import { startApp } from '../support/browser';
import { seconds } from '../support/figures';
import { checkOut } from '../support/peers';

/** Runs in the page. */
function watchStages() {
  const times = (window.times = {});
  addEventListener('drop', () => (times.start = performance.now()), true);
  window.dowse.subscribe(async ({ type }) => {
    const [repo] = type === 'changed' ? (await window.dowse.call('list_repos')).repos : [];
    if (repo) times[repo.stage] ??= performance.now() - times.start;
  });
}

async function timeOpening(path: string): Promise<string> {
  const { page, close } = await startApp({});
  await page.evaluate(watchStages);
  await drop(page, path);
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
    'folder: searchable; indexed': await timeOpening(folder),
    'ZIP: searchable; indexed': await timeOpening(archive),
  };
}
