import { expect, test } from 'vitest';
import { withoutMarkup } from '../../../../src/core/text/markup';

test.each([
  ['Returns ``True`` or `None`.', 'Returns True or None.'],
  ['A new :class:`~shop.Order` object.', 'A new shop.Order object.'],
  ['See :meth:`pay <shop.Order.pay>`, and [`Cart`](crate::Cart).', 'See pay, and Cart.'],
  ['Gives a `Vec<T>`, or `!ok`, for items[`id`].', 'Gives a Vec<T>, or !ok, for items[id].'],
  ['One ` alone: stays.', 'One ` alone: stays.'],
])('%s', (written, shown) => expect(withoutMarkup(written)).toBe(shown));
