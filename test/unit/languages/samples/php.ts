export const files = {
  'src/Cart.php': `<?php
namespace Shop;

use Shop\\Pricing\\Prices;

/** Things to buy. */
final class Cart
{
    use Counts;

    const LIMIT = 10;

    public function __construct(private Prices $prices) {}

    /**
     * Adds up the cart. Tax comes later.
     */
    #[Pure]
    public function total(): int
    {
        return $this->prices->find('apple') * $this->count();
    }
}
`,
  'src/Counts.php': `<?php
namespace Shop;
trait Counts { function count() { return 1; } }
`,
  'src/Pricing/Prices.php': `<?php
namespace Shop\\Pricing;
class Prices { function find($name) { return 1; } }
`,
};

export const facts = {
  definitions: [
    '6-23 class Cart@7: Things to buy.',
    '11-11 constant Cart.LIMIT',
    '13-13 constructor Cart.__construct',
    '15-22 method Cart.total@19: Adds up the cart.',
  ],
  docs: ['/** Things to buy. */', '/** * Adds up the cart. Tax comes later. */'],
  strings: ["'apple'"],
  imports: ['Shop\\Pricing Prices'],
  calls: ['21 find', '21 count'],
};

export const edges = [
  'Cart.php imports Prices.php (import)',
  'Cart extends Counts (type)',
  'Cart.total calls Prices.find (type)',
  'Cart.total calls Counts.count (type)',
];
