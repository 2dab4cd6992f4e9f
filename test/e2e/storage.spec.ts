import { expect } from '../support/app';
import { test } from '../support/screens';

test('an index is exported, removed and imported from the storage page', async ({ page, shop, git, call, ui }) => {
  await ui.button('Menu').click();
  await ui.button('Storage').click();
  await expect(page.getByRole('list', { name: 'Stored indexes' })).toContainText(/\d kB/);
  const [download] = await Promise.all([page.waitForEvent('download'), ui.button('Export team/shop').click()]);
  await ui.button('Remove team/shop').click();
  await ui.button('Remove').click();
  await expect(page.getByText('No repository is stored yet.')).toBeVisible();

  await git.close();
  await page.locator('input[accept=".dowse"]').setInputFiles(await download.path());
  await expect.poll(async () => (await call('list_repos')).repos[0]?.stage).toBe('indexed');
  await shop.visit('q=chargeCard');
  await expect(ui.cards.first()).toContainText('card.ts');
});

test('an evicted index is reported, and rebuilt on request', async ({ page, context, site, shop, ui }) => {
  await expect(ui.box).toBeVisible();
  await page.goto('about:blank');
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'indexeddb' });
  await page.goto(site.url);
  await expect(page.getByText('The browser has deleted an index')).toBeVisible();
  await ui.link('Rebuild team/shop').click();
  await expect(page.getByText(shop.url.replace('.git', ''))).toBeVisible();
  await ui.button('Download and open').click();
  await ui.box.fill('chargeCard');
  await expect(ui.cards.first()).toContainText('card.ts');
});

test('the files and functions that change with a file are listed, with their commits', async ({
  page,
  shop,
  call,
  ui,
}) => {
  for (const round of [1, 2, 3]) {
    shop.commit(
      { 'src/rate.ts': `export const rate = ${round};\n`, 'RATES.md': `${round}` },
      `Raise the rate ${round}`,
    );
  }
  await call('update_repo');
  await call('open_repo', { url: shop.url, until: 'history' });
  await shop.visit('file=src/rate.ts');
  await ui.button('Outline and details').click();
  await page.getByRole('tab', { name: 'Related' }).click();
  const panel = page.getByRole('tabpanel', { name: 'Related' });
  await expect(panel).toContainText('RATES.md');
  await panel.getByRole('button', { name: '3×' }).first().click();
  await expect(panel).toContainText('Raise the rate 2');
});
