import { readFileSync } from 'node:fs';
import { expect } from '../support/app';
import { joinRelay, openAgents, startClient } from '../support/relay';
import { test } from '../support/screens';

test('an MCP client searches, gets context and reads through the relay', async ({ page, shop, ui }) => {
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await shop.visit();
  await openAgents(page);
  const client = await startClient(page);
  try {
    expect(sockets).toEqual([]);
    await joinRelay(page, client);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).not.toContain('open_repo');
    expect(tools.find(({ name }) => name === 'search').annotations).toMatchObject({ readOnlyHint: true });

    const call = (name: string, input: object) => client.callTool({ name, arguments: input });
    const answer = async (name: string, input: object) => JSON.parse((await call(name, input)).content[0].text);
    const { results } = await answer('search', { query: 'take the amount from a card' });
    const { callers } = await answer('context', { symbol: results[0].symbol.uid });
    expect((await answer('read', { ref: callers[0].ref })).content).toContain('export function checkout');
    await expect(page.getByRole('dialog')).toContainText('take the amount from a card');

    await page.getByText('Only those that I choose').click();
    expect(await call('search', { query: 'card' })).toMatchObject({ isError: true });
    await ui.button('Close').click();
  } finally {
    await client.close();
  }
});

test('a relay for another origin refuses the page, which says so', async ({ page, site, shop }) => {
  await shop.visit();
  await openAgents(page);
  const client = await startClient(page, (args) => args.map((arg) => arg.replace(site.origin, 'https://a.example')));
  try {
    await page.getByRole('switch', { name: 'Local relay' }).check();
    await expect(page.getByText('refuses this site')).toBeVisible();
    expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain('search');
  } finally {
    await client.close();
  }
});

test('WebMCP has no tool until agents are turned on', async ({ page, shop }) => {
  await shop.visit();
  const names = () =>
    page.evaluate(async () => ((await document.modelContext?.getTools()) ?? []).map(({ name }) => name));
  expect(await names()).toEqual([]);
  await page.evaluate(() => window.dowse.enableAgents());
  expect(await names()).toEqual(expect.arrayContaining(['search', 'read', 'context_pack', 'cochange']));
  const answer = await page.evaluate(async () => {
    const search = (await document.modelContext.getTools()).find(({ name }) => name === 'search');
    return document.modelContext.executeTool(search, JSON.stringify({ query: 'chargeCard' }));
  });
  expect(JSON.stringify(answer)).toContain('src/payments/card.ts');
});

test('every example of the reference runs, and finds something', async ({ page, call }) => {
  const examples = [...readFileSync('docs/tools.md', 'utf8').matchAll(/```js\nawait (.*?);\n```/gs)];
  expect(examples.length).toBeGreaterThan(15);
  for (const [, example] of examples) {
    const answer = await page.evaluate(example);
    const lists = Object.values(answer).filter(Array.isArray);
    expect(answer, example).not.toHaveProperty('candidates');
    // The example has no history, and no file that is skipped.
    if (lists.length > 0 && !/cochange|open_repo/.test(example)) expect(lists.flat(), example).not.toEqual([]);
  }
  expect(await call('list_repos')).toEqual({ repos: [] });
});
