export const files = {
  'src/cart.zig': `const prices = @import("prices.zig");
const File = @This();
const limit = 10;

/// Things to buy.
pub const Cart = struct {
    count: u32,

    /// Adds up the cart. Tax comes later.
    pub fn total(self: Cart) u32 {
        return self.count * prices.find("apple");
    }
};

test "costs nothing" {
    const cart = Cart{ .count = 0 };
    _ = cart.total();
}
`,
  'src/prices.zig': `const Prices = @This();
pub fn find(name: []const u8) u32 { return Prices.count(name); }
fn count(name: []const u8) u32 { return name.len; }
`,
};

export const facts = {
  definitions: [
    '3-3 constant limit',
    '5-13 struct Cart@6: Things to buy.',
    '7-7 field Cart.count',
    '9-12 method Cart.total@10: Adds up the cart.',
    '15-18 function costs nothing',
  ],
  docs: ['/// Things to buy.', '/// Adds up the cart. Tax comes later.'],
  strings: ['"prices.zig"', '"apple"', '"costs nothing"'],
  imports: ['prices.zig as prices', '@This as File'],
  calls: ['11 find', '17 total'],
};

export const edges = [
  'cart.zig imports prices.zig (import)',
  'Cart.total calls find (import)',
  'costs nothing calls Cart.total (type)',
  'find calls count (import)',
];
