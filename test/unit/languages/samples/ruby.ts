export const files = {
  'lib/shop/cart.rb': `require_relative 'prices'

module Shop
  # Things to buy.
  class Cart
    LIMIT = 10
    attr_reader :prices

    def initialize
      @prices = Prices.new
    end

    # Adds up the cart. Tax comes later.
    def total
      @prices.find('apple')
    end

    def free?
      total.zero?
    end
  end
end
`,
  'lib/shop/prices.rb': `module Shop
  class Prices
    def find(name) = 1
  end
end
`,
};

export const facts = {
  definitions: [
    '3-22 module Shop',
    '4-21 class Shop.Cart@5: Things to buy.',
    '6-6 constant Cart.LIMIT',
    '7-7 field Cart.prices',
    '9-11 constructor Cart.initialize',
    '13-16 method Cart.total@14: Adds up the cart.',
    '18-20 method Cart.free?',
  ],
  docs: ['# Things to buy.', '# Adds up the cart. Tax comes later.'],
  strings: ["'prices'", "'apple'"],
  imports: ['./prices *'],
  calls: ['10 Prices', '15 find', '19 total', '19 zero?'],
};

export const edges = [
  'cart.rb imports prices.rb (import)',
  'Cart.initialize calls Shop.Prices (scope)',
  'Cart.total calls Prices.find (type)',
  'Cart.free? calls Cart.total (scope)',
];
