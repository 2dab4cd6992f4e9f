import { expect, type Page } from '@playwright/test';

/** A real drag from the disk, which gives the page a real handle. */
export async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 200, y: 400, data: { items: [], files: [path], dragOperationsMask: 1 } };
  await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await expect(page.getByText('Drop a folder, a ZIP or a tar.gz')).toBeVisible();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
}
