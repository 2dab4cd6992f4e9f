export const files = {
  'src/cart.c': `#include <stdio.h>
#include "prices.h"

#define LIMIT 10

/** Things to buy. */
typedef struct {
  int count;
  struct item *items;
} cart;

enum state { OPEN, PAID };

/* Adds up the cart. Tax comes later. */
SHOP_API int
cart_total(const cart *self) {
#ifdef TRACE
  if (self->count > 0) {
#else
  if (self->count > LIMIT) {
#endif
    puts("too many items");
  }
  return price_of(self->items);
}
`,
  'src/prices.h': `struct item {
  COMMON_FIELDS
};
int price_of(struct item *item);
`,
  'src/prices.c': `#include "prices.h"
int price_of(struct item *item) { return cents_of(item); }
static int cents_of(struct item *item) { return 1; }
`,
};

export const facts = {
  definitions: [
    '4-4 macro LIMIT',
    '6-10 struct cart@10: Things to buy.',
    '8-8 field cart.count',
    '9-9 field cart.items',
    '12-12 enum state',
    '12-12 constant state.OPEN',
    '12-12 constant state.PAID',
    '14-25 function cart_total@16: Adds up the cart.',
  ],
  docs: ['/** Things to buy. */', '/* Adds up the cart. Tax comes later. */'],
  strings: ['"prices.h"', '"too many items"'],
  imports: ['stdio.h *', 'prices.h *'],
  calls: ['22 puts', '24 price_of'],
};

export const edges = [
  'cart.c imports prices.h (import)',
  'cart_total calls price_of (scope)',
  'prices.c imports prices.h (import)',
  'price_of calls cents_of (scope)',
];
