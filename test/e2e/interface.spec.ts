import AxeBuilder from '@axe-core/playwright';
import { expect, openApp } from '../support/app';
import { makeRepo } from '../support/repos';
import { FILES, test } from '../support/screens';

test('with the keyboard alone: open, search, read, jump, and go back', async ({ page, site, git, ui }) => {
  const { keyboard } = page;
  await page.goto(site.url);
  await expect(page.getByRole('textbox', { name: 'Repository URL' })).toBeFocused();
  await keyboard.type(git.add('team/shop', makeRepo(FILES).path));
  await keyboard.press('Enter');
  await expect(ui.box).toBeFocused();
  await expect(ui.region('Overview')).toContainText('Entry points');

  await keyboard.type('recordPayment');
  await expect(ui.cards.first()).toHaveAccessibleName('src/payments/ledger.ts');
  await expect(ui.cards.first().locator('.syntax-keyword').first()).toHaveText('export');
  await expect(ui.file('src/payments/ledger.ts')).toBeVisible();
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(ui.file('src/payments/card.ts')).toBeFocused();
  await expect(ui.chosenLines.locator('mark').first()).toContainText('record');

  await keyboard.press('d');
  await expect(ui.file('src/payments/ledger.ts')).toBeFocused();
  await expect(ui.chosenLines).toContainText('export function recordPayment');
  await keyboard.press('t');
  await expect(page.getByRole('combobox', { name: 'Jump to a file' })).toBeFocused();
  await keyboard.type('stock:6');
  await keyboard.press('Enter');
  await expect(ui.file('src/orders/stock.ts')).toBeFocused();
  await expect(ui.chosenLines).toContainText('out of stock');

  await keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Syntax and keys' })).toBeVisible();
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expect(ui.chosenLines).toContainText('out of stock');
  await expect(ui.box).toHaveValue('recordPayment');

  await page.goBack();
  await expect(ui.file('src/payments/ledger.ts')).toBeVisible();
  await page.goBack();
  await expect(ui.file('src/payments/card.ts')).toBeVisible();

  await keyboard.press('/');
  await keyboard.type('card lang:mar');
  await expect(page.getByRole('option')).toHaveText([/lang:markdown/]);
  await keyboard.press('Tab');
  await expect(ui.cards).toHaveText([/README\.md/]);
  // All those keystrokes were one step.
  await page.goBack();
  await expect(ui.box).toHaveValue('recordPayment');
});

test('results explain themselves, can be refined, and say what went wrong', async ({ page, shop, ui }) => {
  await shop.visit('q=ledgr');
  await expect(page.getByText('in place of')).toHaveText('Searched for ledger in place of ledgr');
  await ui.button('Why this result?').first().click();
  await expect(page.getByRole('dialog', { name: 'Why this result?' })).toContainText('Number 1');

  await ui.box.fill('"card"');
  await page.getByRole('button', { name: /^test\// }).click();
  await expect(ui.cards).toHaveText([/card\.test\.ts/]);
  await ui.box.fill('/a(b/');
  await expect(page.getByRole('status').filter({ hasText: 'regex' }).locator('mark')).toBeVisible();
  await ui.box.fill('"nowhere at all"');
  await expect(page.getByRole('heading', { name: 'Nothing found' })).toBeVisible();

  await ui.button('7 files').click();
  await expect(page.getByRole('dialog')).toContainText(/logo\.png\s+Binary/);
});

test('marks stay on their text, markup stays text, and a long list is drawn in part', async ({
  page,
  git,
  call,
  site,
  ui,
}) => {
  const markup = '<img src=x onerror=window.isRun=true>';
  const many = Array.from({ length: 70 }, (_, index) => [`many/${index}.txt`, 'haystack']);
  const files = { [`${markup}.ts`]: `const a = '🎉🎉 é needle ${markup}';\r\n`, ...Object.fromEntries(many) };
  const url = git.add('team/odd', makeRepo(files).path);
  await call('open_repo', { url });
  await openApp(page, `${site.url}#repo=${url}&q="needle"`);

  await expect(ui.cards).toContainText([`${markup}.ts`]);
  await expect(ui.cards.locator('code')).toContainText(`needle ${markup}`);
  await expect(ui.cards.locator('mark')).toHaveText('needle');
  await expect(ui.file(`${markup}.ts`).locator('mark')).toHaveText('needle');
  await ui.box.fill(`"${markup}"`);
  await expect(ui.cards.locator('mark')).toHaveText(markup);
  await page.getByRole('tab', { name: 'Files' }).click();
  await expect(page.getByRole('treeitem').last()).toHaveText(`${markup}.ts`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect(await page.evaluate(() => window.isRun)).toBeUndefined();

  await ui.box.fill('"haystack"');
  await expect(page.getByRole('status').filter({ hasText: '70 files' })).toBeVisible();
  const { results } = await call('search', { query: '"haystack"', group_by_file: true, offset: 69 });
  await expect(async () => {
    await ui.region('Results').evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(ui.cards.last()).toHaveAccessibleName(results[0].path, { timeout: 200 });
  }).toPass({ intervals: [50] });
  expect(await ui.cards.count()).toBeLessThan(30);
});

test('on a phone a file covers the list, and Back uncovers it', async ({ page, shop, ui }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await shop.visit('q=reserveStock');
  await ui.cards.first().getByRole('link').first().click();
  await expect(ui.file('src/orders/stock.ts')).toBeVisible();
  await expect(ui.region('Results')).toBeHidden();
  await ui.button('Back').click();
  await expect(ui.cards.first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('no screen has a serious accessibility finding, light or dark', async ({ page, shop, site, ui }) => {
  async function audit(colorScheme: 'light' | 'dark') {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }

  await shop.visit('q=charge+card&file=src/payments/card.ts&lines=4&symbol=chargeCard');
  await expect(ui.region('Details')).toContainText('Called by');
  await expect(ui.cards.first().locator('.syntax-comment').first()).toBeVisible();
  await audit('light');
  await audit('dark');
  await shop.visit('tab=flows&q=pay+for+an+order');
  await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
  await audit('dark');
  await audit('light');
  await shop.visit('tab=files');
  await expect(ui.region('Overview')).toContainText('Entry points');
  await audit('light');
  await shop.visit('view=impact&of=recordPayment');
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('combobox', { name: 'Jump to a file' })).toBeFocused();
  await page.keyboard.type('s');
  await expect(page.getByRole('option').first()).toBeVisible();
  await audit('dark');
  await page.keyboard.press('Escape');
  await expect(ui.region('Impact')).toContainText('Directly');
  await audit('dark');
  await page.goto(`${site.url}#`);
  await expect(ui.button('Remove team/shop')).toBeVisible();
  await audit('light');

  await ui.button('Remove team/shop').click();
  await ui.button('Remove').click();
  await expect(page.getByRole('heading', { name: 'Keep it private' })).toBeVisible();
});
