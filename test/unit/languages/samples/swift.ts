export const files = {
  'Sources/Cart.swift': `import Foundation

/// Things to buy.
public struct Cart: Priced {
    let prices: Prices

    init() { prices = Prices() }

    /// Adds up the cart. Tax comes later.
    @discardableResult
    func total() -> Int {
        #if DEBUG
        #warning("slow")
        #endif
        return prices.find(name: "apple")
    }
}

extension Cart {
    var isFree: Bool { total() == 0 }
}
`,
  'Sources/Prices.swift': `protocol Priced { func total() -> Int }
class Prices { init() {}; func find(name: String) -> Int { 1 } }
`,
};

export const facts = {
  definitions: [
    '3-17 struct Cart@4: Things to buy.',
    '5-5 field Cart.prices',
    '7-7 constructor Cart.init',
    '9-16 method Cart.total@11: Adds up the cart.',
    '20-20 field Cart.isFree',
  ],
  docs: ['/// Things to buy.', '/// Adds up the cart. Tax comes later.'],
  strings: ['"apple"'],
  imports: [],
  calls: ['7 Prices', '15 find', '20 total'],
};

export const edges = [
  'Cart extends Priced (type)',
  'Cart.init calls Prices.init (scope)',
  'Cart.total calls Prices.find (type)',
  'Cart.isFree calls Cart.total (scope)',
];
