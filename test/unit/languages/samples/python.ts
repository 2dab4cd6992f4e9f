export const files = {
  'shop/cart.py': `from .prices import Prices

LIMIT = 10


class Cart:
    """Things to buy."""

    def __init__(self):
        self.prices = Prices()

    @property
    def total(self):
        """Adds up the cart. Tax comes later."""
        return self.prices.find("apple")  # in cents
`,
  'shop/prices.py': `class Prices:
    def find(self, name): ...
`,
};

export const facts = {
  definitions: [
    '3-3 variable LIMIT',
    '6-15 class Cart: Things to buy.',
    '9-10 constructor Cart.__init__',
    '12-15 method Cart.total@13: Adds up the cart.',
  ],
  docs: ['"""Things to buy."""', '"""Adds up the cart. Tax comes later."""', '# in cents'],
  strings: ['"apple"'],
  imports: ['.prices Prices'],
  calls: ['10 Prices', '15 find'],
};

export const edges = [
  'cart.py imports prices.py (import)',
  'Cart.__init__ calls Prices (import)',
  'Cart.total calls Prices.find (type)',
];
