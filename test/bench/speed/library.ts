/** Memory with all the repositories stored side by side. */
import { startApp } from '../support/browser';
import { tabMemory } from '../support/memory';
import { QUESTIONS } from '../support/queries';

/** Longer than an unused repository stays loaded, and than the browser then takes to collect it. */
const IDLE_MILLISECONDS = 110_000;

export async function measureLibrary(repositories: string[]) {
  const app = await startApp(Object.fromEntries(repositories.entries()));
  for (const name of repositories.keys()) {
    const { repo } = await app.call('open_repo', { url: app.git.url(String(name)) });
    await app.call('set_history', { repo, action: 'off' });
  }
  await app.restart();
  const memory = async () => `${(await tabMemory(app.context)).now} MB`;
  const { repos } = await app.call('list_repos');
  const text = repos.reduce((sum, { bytes }) => sum + bytes, 0);
  const rows = { stored: `${repos.length}, with ${(text / 1e6).toFixed(0)} MB of text`, 'none in use': await memory() };

  const smallest = repos.toSorted((left, right) => left.bytes - right.bytes)[0].repo;
  await app.call('search', { repo: smallest, query: QUESTIONS[0] });
  rows['the smallest in use'] = await memory();
  await app.call('search', { query: QUESTIONS[0] });
  rows['all in use'] = await memory();
  await app.call('search', { repo: smallest, query: QUESTIONS[0] });
  await app.page.waitForTimeout(IDLE_MILLISECONDS);
  rows['two minutes later'] = await memory();
  await app.close();
  return rows;
}
