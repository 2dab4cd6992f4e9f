/** A small shop in the interface, and the parts of the page that tests look at. */
import type { Page } from '@playwright/test';
import { openApp, test as base } from './app';
import { makeRepo, type TestRepo } from './repos';

export const FILES = {
  'src/main.ts': `import { checkout } from './orders/checkout';

export function main() {
  return checkout(['book']);
}
`,
  'src/orders/checkout.ts': `import { chargeCard } from '../payments/card';
import { reserveStock } from './stock';

/** Turns a basket into a paid order. */
export function checkout(basket: string[]) {
  for (const item of basket) {
    reserveStock(item);
  }
  const receipt = chargeCard(basket.length);
  return { basket, receipt };
}
`,
  'src/orders/stock.ts': `const reserved = new Set<string>();

/** Keeps an item back for its buyer. */
export function reserveStock(item: string) {
  if (reserved.has(item)) {
    throw new Error('out of stock');
  }
  reserved.add(item);
  return reserved.size;
}
`,
  'src/payments/card.ts': `import { recordPayment } from './ledger';

/** Takes the amount from the card. */
export function chargeCard(amount: number) {
  if (amount <= 0) {
    throw new Error('nothing to charge');
  }
  const entry = recordPayment(amount);
  return { entry, amount };
}
`,
  'src/payments/ledger.ts': `const entries: number[] = [];

/** Writes a payment into the ledger. */
export function recordPayment(amount: number) {
  if (!Number.isFinite(amount)) {
    throw new Error('not an amount');
  }
  entries.push(amount);
  return entries.length;
}
`,
  'test/card.test.ts': `import { chargeCard } from '../src/payments/card';

export function testCharge() {
  chargeCard(1);
}
`,
  'README.md': '# Shop\n\nPay by card.\n',
  'logo.png': new Uint8Array([137, 80, 78, 71, 0, 0, 0, 0]),
};

export function partsOf(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  return {
    button,
    link,
    region,
    box: page.getByRole('combobox', { name: 'Search code' }),
    cards: region('Results').getByRole('article'),
    file: (path: string) => page.getByRole('textbox', { name: `Contents of ${path}` }),
    chosenLines: page.locator('.cm-line.chosen'),
  };
}

type Shop = TestRepo & { url: string; visit(fields?: string): Promise<unknown> };

/** `shop` is indexed and open. An exception in the page fails any test that uses `ui`. */
export const test = base.extend<{ ui: ReturnType<typeof partsOf>; shop: Shop }>({
  permissions: ['clipboard-read', 'clipboard-write'],
  async ui({ page }, use) {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(partsOf(page));
    base.expect(errors).toEqual([]);
  },
  async shop({ page, site, git, call }, use) {
    const repo = makeRepo(FILES);
    const url = git.add('team/shop', repo.path);
    await call('open_repo', { url });
    const visit = (fields = '') => openApp(page, `${site.url}#repo=${url}&${fields}`);
    await visit();
    await use({ ...repo, url, visit });
  },
});
