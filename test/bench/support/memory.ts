import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';

/** Of the largest renderer process, which holds the tab and all of its workers. In MB, and on Linux only. */
export async function tabMemory(context: BrowserContext): Promise<{ peak: number; now: number }> {
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const statuses = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
  const largest = (field: string) =>
    Math.max(...statuses.map((status) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1])));
  return { peak: Math.round(largest('VmHWM') / 1024), now: Math.round(largest('RssAnon') / 1024) };
}
