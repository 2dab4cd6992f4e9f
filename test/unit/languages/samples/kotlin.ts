export const files = {
  'src/shop/Cart.kt': `package shop

import shop.pricing.Prices

/** Things to buy. */
class Cart(private val prices: Prices) {
    /** Adds up the cart. Tax comes later. */
    @JvmName("sum")
    fun total(): Int {
        val later = suspend { 1 }
        return prices.find("apple")
    }

    companion object {
        const val LIMIT = 10
    }
}

fun Cart.isFree() = total() == 0

fun \`costs nothing\`(cart: Cart) = cart.isFree()
`,
  'src/shop/pricing/Prices.kt': `package shop.pricing
class Prices {
    fun find(name: String) = 1
}
`,
};

export const facts = {
  definitions: [
    '5-17 class Cart@6: Things to buy.',
    '6-6 field Cart.prices',
    '7-12 method Cart.total@9: Adds up the cart.',
    '15-15 constant Cart.LIMIT',
    '19-19 method Cart.isFree',
    '21-21 function costs nothing',
  ],
  docs: ['/** Things to buy. */', '/** Adds up the cart. Tax comes later. */'],
  strings: ['"sum"', '"apple"'],
  imports: ['shop.pricing Prices'],
  calls: ['11 find', '19 total', '21 isFree'],
};

export const edges = [
  'Cart.kt imports Prices.kt (import)',
  'Cart.total calls Prices.find (type)',
  'Cart.isFree calls Cart.total (scope)',
  'costs nothing calls Cart.isFree (type)',
];
