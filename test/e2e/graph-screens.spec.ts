import { expect } from '../support/app';
import { test } from '../support/screens';

test('a name leads to its definition, its references, its callers and its impact', async ({ page, shop, ui }) => {
  await shop.visit('file=src/orders/checkout.ts');
  const call = page.locator('.cm-line .syntax-function', { hasText: 'chargeCard' });
  await call.hover();
  await expect(page.locator('.cm-tooltip')).toContainText('Takes the amount from the card.');
  await page.getByRole('button', { name: 'Find references' }).click();
  const details = ui.region('Details');
  await details.getByRole('link', { name: /chargeCard\(1\)/ }).click();
  await expect(ui.file('test/card.test.ts')).toBeVisible();

  await page.getByRole('tab', { name: 'Symbol' }).click();
  await expect(details).toContainText(/Called by\s+2.*checkout.*testCharge.*Calls\s+1.*recordPayment/s);
  await details.getByTitle('Show src/orders/checkout.ts:9').click();
  await expect(ui.chosenLines).toContainText('const receipt');
  await call.click({ modifiers: ['Control'] });
  await expect(ui.chosenLines).toContainText('export function chargeCard');

  await ui.link('Impact').click();
  await expect(ui.region('Impact')).toContainText(/If chargeCard changes.*Directly.*checkout.*2 steps away.*main/s);
  await expect(ui.region('Impact')).toContainText(/Tests to run.*card\.test\.ts/s);
  await page.getByRole('radio', { name: '1' }).check();
  await expect(ui.region('Impact')).not.toContainText('2 steps away');
});

test('a result and a jump to a symbol both lead to its callers', async ({ page, shop, ui }) => {
  await shop.visit('q=who+calls+recordPayment');
  await ui.link('Callers').click();
  await expect(ui.region('Details')).toContainText(/Called by\s+1.*chargeCard/s);

  await page.keyboard.press('s');
  await page.getByRole('combobox', { name: 'Jump to a symbol' }).fill('@reserveSt');
  await page.keyboard.press('Enter');
  await expect(ui.region('Details')).toContainText(/reserveStock.*Called by\s+1.*checkout/s);
});

test('a question finds a flow, whose steps open the code and are copied as context', async ({ page, shop, ui }) => {
  await shop.visit('tab=flows');
  await ui.box.fill('how is a basket paid');
  await page.getByRole('textbox', { name: 'What are you working on?' }).fill('the ledger');
  await expect(ui.region('Flows').locator('mark').first()).toBeVisible();
  await ui.region('Flows').getByRole('link', { name: /^main/ }).first().click();
  const steps = page.getByRole('list', { name: 'Steps' });
  await expect(steps.locator('strong')).toHaveText(['main', 'checkout', 'reserveStock', 'chargeCard', 'recordPayment']);

  await steps.getByRole('link', { name: 'chargeCard' }).click();
  await expect(ui.chosenLines).toContainText('export function chargeCard');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(ui.chosenLines).toContainText('export function recordPayment');
  await page.keyboard.press('Escape');
  await expect(ui.region('Flows')).toBeVisible();

  await ui.button('Copy as context').last().click();
  await ui.button('Copy as Markdown').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('entries.push(amount)');
});

test('a trace joins two functions, and the overview opens down to a file', async ({ page, shop, ui }) => {
  await shop.visit('view=trace&of=main');
  await page.getByRole('button', { name: /^To / }).click();
  await page.keyboard.type('recordPay');
  await page.keyboard.press('Enter');
  await expect(ui.region('Trace').locator('strong')).toHaveText(['main', 'checkout', 'chargeCard', 'recordPayment']);
  await ui.button('Swap the ends').click();
  await expect(ui.region('Trace')).toContainText('No chain of calls joins them');

  await ui.link('Overview').click();
  await expect(page.getByRole('list', { name: 'Languages' })).toContainText('TypeScript');
  await page.getByRole('figure').getByRole('link').first().click();
  await expect(page).toHaveURL(/view=overview&(of|file)=/);
  await shop.visit('view=flow&of=noSuchName');
  await expect(page.getByRole('alert')).toContainText('noSuchName');
});
