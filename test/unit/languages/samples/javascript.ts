export const files = {
  'src/cart.jsx': `import { find } from './prices.js';

export const LIMIT = 10;

/** Things to buy. */
export class Cart {
  constructor() {}

  // Adds up the cart. Tax comes later.
  total() {
    return find('apple');
  }
}

const Sum = () => <b>{new Cart().total()}</b>;
`,
  'src/prices.js': `export function find() {}
`,
};

export const facts = {
  definitions: [
    '3-3 constant LIMIT',
    '5-13 class Cart@6: Things to buy.',
    '7-7 constructor Cart.constructor',
    '9-12 method Cart.total@10: Adds up the cart.',
    '15-15 function Sum',
  ],
  docs: ['/** Things to buy. */', '// Adds up the cart. Tax comes later.'],
  strings: ["'./prices.js'", "'apple'"],
  imports: ['./prices.js', './prices.js find'],
  calls: ['11 find', '15 total', '15 Cart'],
};

export const edges = [
  'cart.jsx imports prices.js (import)',
  'Cart.total calls find (import)',
  'Sum calls Cart.total (type)',
  'Sum calls Cart.constructor (scope)',
];
