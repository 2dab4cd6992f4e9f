export const files = {
  'lua/shop/cart.lua': `local prices = require("shop.prices")

local Cart = {}

local function first(items)
  return items[1]
end

--- Adds up the cart. Tax comes later.
---@return number
function Cart:total()
  return prices.find(first(self.items), "euro")
end

function Cart:is_free()
  return self:total() == 0
end

return Cart
`,
  'lua/shop/prices.lua': `local M = {}
function M.find(name) return 1 end
return M
`,
};

export const facts = {
  definitions: [
    '3-3 variable Cart',
    '5-7 function first',
    '9-13 method Cart.total@11: Adds up the cart.',
    '15-17 method Cart.is_free',
  ],
  docs: ['--- Adds up the cart. Tax comes later.', '---@return number'],
  strings: ['"shop.prices"', '"euro"'],
  imports: ['shop.prices as prices', 'shop.prices'],
  calls: ['12 find', '12 first', '16 total'],
};

export const edges = [
  'cart.lua imports prices.lua (import)',
  'Cart.total calls M.find (import)',
  'Cart.total calls first (scope)',
  'Cart.is_free calls Cart.total (type)',
];
