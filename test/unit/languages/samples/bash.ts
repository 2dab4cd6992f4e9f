export const files = {
  'bin/cart.sh': `#!/usr/bin/env bash
source "$(dirname "$0")/../lib/prices.sh"

readonly LIMIT=10
currency='euro'

# Adds up the cart. Tax comes later.
cart_total() {
  local sum
  sum=$(price_of "$1")
  echo "total is $sum"
}

function cart::empty {
  cart_total none
}
`,
  'lib/prices.sh': `price_of() { echo 1; }
`,
};

export const facts = {
  definitions: [
    '4-4 constant LIMIT',
    '5-5 variable currency',
    '7-12 function cart_total@8: Adds up the cart.',
    '14-16 function cart::empty',
  ],
  docs: ['#!/usr/bin/env bash', '# Adds up the cart. Tax comes later.'],
  strings: ['"$(dirname "$0")/../lib/prices.sh"', "'euro'", '"total is $sum"'],
  imports: ['../lib/prices.sh *'],
  calls: ['2 dirname', '10 price_of', '15 cart_total'],
};

export const edges = [
  'cart.sh imports prices.sh (import)',
  'cart_total calls price_of (scope)',
  'cart::empty calls cart_total (scope)',
];
