export const files = {
  'src/shop/Cart.scala': `package shop

import shop.pricing.{Priced, Prices}

/** Things to buy. */
final class Cart(prices: Prices) extends Priced {
  /** Adds up the cart. Tax comes later. */
  def total(): Int =
    prices.find("apple")
}

object Cart {
  val Limit = 10
  def isFree(cart: Cart): Boolean = cart.total() == 0
}
`,
  'src/shop/pricing/Prices.scala': `package shop.pricing
trait Priced
class Prices { def find(name: String): Int = 1 }
`,
};

export const facts = {
  definitions: [
    '5-10 class Cart@6: Things to buy.',
    '6-6 field Cart.prices',
    '7-9 method Cart.total@8: Adds up the cart.',
    '12-15 class Cart',
    '13-13 field Cart.Limit',
    '14-14 method Cart.isFree',
  ],
  docs: ['/** Things to buy. */', '/** Adds up the cart. Tax comes later. */'],
  strings: ['"apple"'],
  imports: ['shop.pricing Priced', 'shop.pricing Prices'],
  calls: ['9 find', '14 total'],
};

export const edges = [
  'Cart.scala imports Prices.scala (import)',
  'Cart extends Priced (type)',
  'Cart.total calls Prices.find (type)',
  'Cart.isFree calls Cart.total (type)',
];
