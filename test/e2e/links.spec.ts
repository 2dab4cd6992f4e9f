import { expect } from '../support/app';
import { temporaryFolder, writeFiles } from '../support/repos';
import { FILES, partsOf, test } from '../support/screens';

test('in a fresh profile, a link asks once and ends at the same results', async ({ browser, page, git, shop, ui }) => {
  await shop.visit('mode=keyword&q=charge+amount&file=src/payments/card.ts&lines=5-7');
  await expect(ui.cards.first()).toBeVisible();
  const results = await ui.cards.allInnerTexts();
  const commit = shop.git('rev-parse', 'HEAD');
  await expect(page.getByRole('link', { name: /^Open on/ })).toHaveAttribute(
    'href',
    `${git.origin}/team/shop/blob/${commit}/src/payments/card.ts#L5-L7`,
  );

  await ui.button('Share').click();
  await ui.button('Copy link').click();
  await expect(page.getByRole('status').filter({ hasText: 'Copied' })).toBeAttached();
  const pinned = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole('radio', { name: /^The latest/ }).check();
  const following = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.close();
  shop.commit({ 'src/charge-amount.ts': 'export const chargeAmount = 1;\n' });

  git.requests.length = 0;
  const reader = await browser.newPage();
  const theirs = partsOf(reader);
  await reader.goto(pinned);
  await expect(reader.getByRole('main')).toContainText(`will download its files from ${new URL(git.origin).host}`);
  expect(git.requests).toEqual([]);
  await theirs.button('Download and open').click();
  await expect(theirs.cards).toHaveText(results, { useInnerText: true });
  await expect(theirs.chosenLines).toHaveText([/amount <= 0/, /nothing to charge/, /}/]);

  await reader.goto(following);
  await expect(reader.getByRole('link', { name: /Use my copy/ })).toBeVisible();
  await theirs.button('Download and open').click();
  await expect(theirs.cards.filter({ hasText: 'charge-amount.ts' })).toBeVisible();
  await reader.close();
});

test('a mangled link says what is wrong, and uses the rest', async ({ page, site, shop, ui }) => {
  await shop.visit('q=ledger&file=src%2&token=secret&proxy=https://proxy.example');
  const message = page.getByRole('complementary', { name: 'Damaged link' });
  await expect(message).toContainText(/“file” is cut short.*“token” is not part.*“proxy” is not part/s);
  await expect(ui.cards.first()).toHaveAccessibleName('src/payments/ledger.ts');
  await ui.button('Dismiss').click();
  await expect(message).toBeHidden();
  expect(page.url()).not.toContain('secret');

  await shop.visit('file=src/gone.ts');
  await expect(page.getByRole('alert')).toContainText('src/gone.ts');
  await page.goto(`${site.url}#repo=ht`);
  await expect(page.getByRole('heading', { name: 'This link is damaged' })).toBeVisible();
});

test('a link from a local folder asks for that folder', async ({ page, site, ui }) => {
  const folder = temporaryFolder('shop');
  writeFiles(folder, FILES);
  await page.goto(`${site.url}#repo=shop&local=elsewhere&q=ledger`);
  await expect(page.getByRole('heading', { name: 'This link needs “shop”' })).toBeVisible();
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(ui.cards.first()).toHaveAccessibleName('src/payments/ledger.ts');
});
