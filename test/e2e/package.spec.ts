import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '../support/app';
import { startServing, succeed } from '../support/cli';
import { makeRepo, temporaryFolder, writeFiles } from '../support/repos';
import { FILES, test } from '../support/screens';

const PROGRAM = `import type { ToolResult } from 'dowse';

export async function firstLine(): Promise<number> {
  const answer: ToolResult<'search'> = await window.dowse.call('search', { query: 'refund', mode: 'keyword' });
  // @ts-expect-error There is no such mode.
  await window.dowse.call('search', { query: 'refund', mode: 'fuzzy' });
  // @ts-expect-error There is no such field.
  void answer.results[0].colour;
  return answer.results[0].start_line;
}
`;

async function packed(folder: string): Promise<string> {
  const name = await succeed(['npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', folder]);
  return join(folder, name.trim().split('\n').at(-1)!);
}

/** The checkout as it is now, committed or not. npm builds it, as it does any git URL. */
async function committed(): Promise<string> {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).toString();
  const paths = listed.split('\0').filter((path) => path && existsSync(path));
  return `git+file://${makeRepo(Object.fromEntries(paths.map((path) => [path, readFileSync(path)]))).path}`;
}

for (const source of [packed, committed]) {
  test(`installed elsewhere, the ${source.name} package serves, publishes and has types`, async ({ page, ui }) => {
    test.setTimeout(420_000);
    const home = temporaryFolder('home');
    writeFiles(home, { 'package.json': '{"type": "module"}', 'program.ts': PROGRAM });
    await succeed(['npm', 'install', '--prefer-offline', '--no-audit', await source(home)], home);
    const dowse = [join(home, 'node_modules/.bin/dowse')];
    await succeed([...dowse, 'publish', makeRepo(FILES).path, '--out', 'site'], home);
    const [app, site] = [await startServing(dowse), await startServing(dowse, join(home, 'site'))];
    try {
      await page.goto(app.url);
      await expect(ui.button('Try the example')).toBeVisible();
      await page.goto(`${site.url}#q=chargeCard`);
      await expect(ui.cards.first()).toContainText('Takes the amount from the card');
    } finally {
      app.close();
      site.close();
    }
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022,dom'];
    await succeed([resolve('node_modules/.bin/tsc'), ...options, 'program.ts'], home);
  });
}
