export const files = {
  'src/cart.ts': `import type { Prices } from './prices';

export interface Priced {
  total(): number;
}

enum State {
  Open,
}

/** Things to buy. */
export class Cart implements Priced {
  private prices!: Prices;

  /** Adds up the cart. Tax comes later. */
  @logged
  total(): number {
    return this.prices.find(\`apple\`);
  }
}

export type Sink<in T> = (value: T) => void;

export default (carts: Cart[]) => carts.map((cart) => cart.total());

use(function audit() {});
`,
  'src/prices.ts': `export class Prices { find(name: string) { return 1; } }
`,
};

export const facts = {
  definitions: [
    '3-5 interface Priced',
    '4-4 method Priced.total',
    '7-9 enum State',
    '8-8 constant State.Open',
    '11-20 class Cart@12: Things to buy.',
    '13-13 field Cart.prices',
    '15-19 method Cart.total@17: Adds up the cart.',
    '22-22 type Sink',
    '24-24 function default',
    '26-26 function audit',
  ],
  docs: ['/** Things to buy. */', '/** Adds up the cart. Tax comes later. */'],
  strings: ["'./prices'", '`apple`'],
  imports: ['./prices', './prices Prices'],
  calls: ['18 find', '24 map', '24 total', '26 use'],
};

export const edges = [
  'cart.ts imports prices.ts (import)',
  'Cart extends Priced (type)',
  'Cart.total calls Prices.find (type)',
  'default calls Cart.total (type)',
];
