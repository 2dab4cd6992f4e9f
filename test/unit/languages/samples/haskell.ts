export const files = {
  'src/Shop/Cart.hs': `module Shop.Cart where

import qualified Shop.Prices as P

-- | Things to buy.
data Cart = Cart { items :: [String] }

class Priced a where
  price :: a -> Int

-- | Adds up the cart. Tax comes later.
total :: Cart -> Int
total (Cart []) = 0
total cart = total' cart

#ifdef STRICT
total' = const 0
#else
total' _ = P.find "apple"
#endif
`,
  'src/Shop/Prices.hs': `module Shop.Prices where
find :: String -> Int
find _ = 1
`,
};

export const facts = {
  definitions: [
    '5-6 struct Cart@6: Things to buy.',
    '6-6 constant Cart.Cart',
    '6-6 field Cart.items',
    '8-9 trait Priced',
    '9-9 method Priced.price',
    '11-14 function total@12: Adds up the cart.',
    "17-19 function total'",
  ],
  docs: ['-- | Things to buy.', '-- | Adds up the cart. Tax comes later.'],
  strings: ['"apple"'],
  imports: ['Shop.Prices as P'],
  calls: ["14 total'", '14 cart', '17 const', '19 find'],
};

export const edges = ['Cart.hs imports Prices.hs (import)', "total calls total' (scope)", "total' calls find (import)"];
