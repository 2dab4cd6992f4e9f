import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, type Page } from '@playwright/test';
import { listen } from './loopback';

const RELAY = 'node_modules/@mcp-b/webmcp-local-relay/dist/cli.js';

export async function openAgents(page: Page) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Agents' }).click();
  await page.getByRole('switch', { name: 'Agents' }).check();
}

/** The official client with the real relay, started on a free port by the configuration that the page shows. */
export async function startClient(page: Page, change = (args: string[]) => args) {
  const free = await listen(() => {});
  await free.close();
  const { port } = new URL(free.origin);
  await page.getByLabel('Port').fill(port);
  await page.getByLabel('Port').blur();
  const configuration = page.getByRole('region', { name: 'MCP configuration' });
  await expect(configuration).toContainText(port);
  const [, , ...args] = JSON.parse(await configuration.innerText()).mcpServers.dowse.args;

  const client = new Client({ name: 'test', version: '1' });
  const server = { command: process.execPath, args: [RELAY, ...change(args)], stderr: 'ignore' as const };
  await client.connect(new StdioClientTransport(server));
  return client;
}

export async function joinRelay(page: Page, client: Client) {
  await page.getByRole('switch', { name: 'Local relay' }).check();
  await expect.poll(async () => (await client.listTools()).tools.map(({ name }) => name)).toContain('search');
}
