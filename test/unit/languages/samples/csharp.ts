export const files = {
  'Shop/Cart.cs': `using Shop.Pricing;

namespace Shop;

/// <summary>
/// Things to buy.
/// </summary>
public class Cart : IPriced
{
    private const int Limit = 10;
    public Prices Prices { get; }

    public Cart() { Prices = new Prices(); }

    /// <summary>Adds up a <see cref="Cart"/>. Tax comes later.</summary>
    [Obsolete]
    public int Total()
    {
#pragma warning disable 618
        return Prices.Find("apple");
    }

    public static implicit operator int(Cart cart) => cart.Total();
}
`,
  'Shop/Pricing/Prices.cs': `namespace Shop.Pricing;
public interface IPriced { int Total(); }
public class Prices { public int Find(string name) => 1; }
`,
};

export const facts = {
  definitions: [
    '5-24 class Cart@8: Things to buy.',
    '10-10 constant Cart.Limit',
    '11-11 field Cart.Prices',
    '13-13 constructor Cart.Cart',
    '15-21 method Cart.Total@17: Adds up a Cart.',
    '23-23 method Cart.operator',
  ],
  docs: [
    '/// <summary>',
    '/// Things to buy.',
    '/// </summary>',
    '/// <summary>Adds up a <see cref="Cart"/>. Tax comes later.</summary>',
  ],
  strings: ['"apple"'],
  imports: ['Shop.Pricing *'],
  calls: ['13 Prices', '20 Find', '23 Total'],
};

export const edges = [
  'Cart extends IPriced (type)',
  'Cart.Cart calls Prices (import)',
  'Cart.Total calls Prices.Find (type)',
  'Cart.operator calls Cart.Total (type)',
];
