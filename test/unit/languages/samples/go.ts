export const files = {
  'cart/cart.go': `package cart

import "example.test/shop/prices"

const Limit = 10

// Cart holds things to buy.
type Cart struct {
	table *prices.Table
}

// Total adds up the cart. Tax comes later.
func (c *Cart) Total() int {
	return c.table.Find("apple")
}

func New() *Cart {
	return &Cart{table: prices.Load()}
}
`,
  'go.mod': `module example.test/shop
`,
  'prices/prices.go': `package prices
type Table struct{}
func Load() *Table { return nil }
func (t *Table) Find(name string) int { return 1 }
`,
};

export const facts = {
  definitions: [
    '5-5 constant Limit',
    '7-10 struct Cart@8: Cart holds things to buy.',
    '9-9 field Cart.table',
    '12-15 method Cart.Total@13: Total adds up the cart.',
    '17-19 function New',
  ],
  docs: ['// Cart holds things to buy.', '// Total adds up the cart. Tax comes later.'],
  strings: ['"example.test/shop/prices"', '"apple"'],
  imports: ['example.test/shop/prices'],
  calls: ['14 Find', '18 Load'],
};

export const edges = [
  'cart.go imports prices.go (import)',
  'Cart.Total calls Table.Find (type)',
  'New calls Load (import)',
];
