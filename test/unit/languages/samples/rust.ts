export const files = {
  'src/cart.rs': `use crate::prices::{Priced, Prices};

const LIMIT: usize = 10;

/// Things to buy.
#[derive(Debug)]
pub struct Cart {
    prices: Box<Prices>,
}

impl Priced for Cart {
    /// Adds up the cart. Tax comes later.
    fn total(&self) -> u32 {
        self.prices.find("apple")
    }
}

define_error! {
    /// The cart is full.
    pub struct Full;
}
`,
  'src/lib.rs': `mod cart;
mod prices;
`,
  'src/prices.rs': `pub trait Priced { fn total(&self) -> u32; }
pub struct Prices;
impl Prices { pub fn find(&self, name: &str) -> u32 { 1 } }
`,
};

export const facts = {
  definitions: [
    '3-3 constant LIMIT',
    '5-9 struct Cart@7: Things to buy.',
    '8-8 field Cart.prices',
    '12-15 method Cart.total@13: Adds up the cart.',
    '18-21 struct Full@20: The cart is full.',
  ],
  docs: ['/// Things to buy.', '/// Adds up the cart. Tax comes later.', '/// The cart is full.'],
  strings: ['"apple"'],
  imports: ['crate::prices Priced', 'crate::prices Prices'],
  calls: ['14 find'],
};

export const edges = [
  'cart.rs imports prices.rs (import)',
  'Cart extends Priced (type)',
  'Cart.total calls Prices.find (type)',
  'lib.rs imports cart.rs (import)',
  'lib.rs imports prices.rs (import)',
];
