export const files = {
  'src/shop/Cart.java': `package shop;

import shop.pricing.Prices;

/** Things to buy. */
public class Cart implements Priced {
  private static final int LIMIT = 10;
  private final Prices prices = new Prices();

  Cart() {}

  /**
   * Adds up a {@link Cart}. Tax comes later.
   *
   * @return cents
   */
  @Override
  public int total() {
    return prices.find("apple");
  }

  enum State { OPEN }
}
`,
  'src/shop/Priced.java': `package shop;
interface Priced { int total(); }
`,
  'src/shop/pricing/Prices.java': `package shop.pricing;
public class Prices { public int find(String name) { return 1; } }
`,
};

export const facts = {
  definitions: [
    '5-23 class Cart@6: Things to buy.',
    '7-7 constant Cart.LIMIT',
    '8-8 field Cart.prices',
    '10-10 constructor Cart.Cart',
    '12-20 method Cart.total@18: Adds up a Cart.',
    '22-22 enum Cart.State',
    '22-22 constant State.OPEN',
  ],
  docs: ['/** Things to buy. */', '/** * Adds up a {@link Cart}. Tax comes later. * * @return cents */'],
  strings: ['"apple"'],
  imports: ['shop.pricing Prices'],
  calls: ['8 Prices', '19 find'],
};

export const edges = [
  'Cart.java imports Prices.java (import)',
  'Cart extends Priced (type)',
  'Cart.prices calls Prices (import)',
  'Cart.total calls Prices.find (type)',
];
