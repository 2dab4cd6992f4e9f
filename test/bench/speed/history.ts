/** The reading of a history, beside git's. */
import { execFileSync } from 'node:child_process';
import { startApp } from '../support/browser';
import { seconds } from '../support/figures';

/** Runs in the page. The time up to each event goes to the step that was last reported. */
async function timeSteps(url: string) {
  await window.dowse.call('open_repo', { url });
  const spent = {};
  let last = { note: 'Downloading.', at: performance.now() };
  function enter(note: string) {
    spent[last.note] = (spent[last.note] ?? 0) + performance.now() - last.at;
    last = { note, at: performance.now() };
  }
  window.dowse.subscribe(({ progress }) => progress?.step === 'history' && enter(progress.note));
  await window.dowse.call('open_repo', { url, until: 'history' });
  enter('');
  return spent;
}

export async function timeHistory(repository: string) {
  const app = await startApp({ bench: repository });
  const spent = await app.page.evaluate(timeSteps, app.git.url('bench'));
  const { commits_analyzed, downloaded_bytes } = await app.call('history_status');
  await app.close();

  const start = performance.now();
  execFileSync('git', ['-C', repository, 'log', '--name-only', '--no-merges', `-${commits_analyzed}`], {
    stdio: 'ignore',
  });
  return {
    commits: commits_analyzed,
    download: `${(downloaded_bytes / 1e6).toFixed(1)} MB`,
    ...Object.fromEntries(Object.entries(spent).map(([note, time]) => [note, seconds(time)])),
    'git log --name-only': seconds(performance.now() - start),
  };
}
