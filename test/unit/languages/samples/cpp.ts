export const files = {
  'src/cart.cpp': `#include "prices.hpp"

namespace shop {

/// Things to buy.
class Cart : public Priced {
 public:
  explicit Cart(Prices* prices) : prices_(prices) {}
  int total() const;

 private:
  Prices* prices_;
};

// Adds up the cart. Tax comes later.
int Cart::total() const {
  return prices_->find("apple");
}

template <typename T>
auto checkout(const Cart& cart) -> int {
  return cart.total();
}

}
`,
  'src/prices.hpp': `namespace shop {
class Priced {};
class Prices {
 public:
  int find(const char* name) { return 1; }
};
}
`,
};

export const facts = {
  definitions: [
    '3-25 module shop',
    '5-13 class shop.Cart@6: Things to buy.',
    '8-8 constructor Cart.Cart',
    '9-9 method Cart.total',
    '12-12 field Cart.prices_',
    '15-18 method Cart.total@16: Adds up the cart.',
    '20-23 function shop.checkout@21',
  ],
  docs: ['/// Things to buy.', '// Adds up the cart. Tax comes later.'],
  strings: ['"prices.hpp"', '"apple"'],
  imports: ['prices.hpp *'],
  calls: ['17 find', '22 total'],
};

export const edges = [
  'cart.cpp imports prices.hpp (import)',
  'shop.Cart extends shop.Priced (type)',
  'Cart.total calls Prices.find (type)',
  'shop.checkout calls Cart.total (type)',
];
