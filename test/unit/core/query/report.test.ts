import { expect, test } from 'vitest';
import { wordingOf } from '../../../../src/core/query/wording';

test.each([
  ['  File "/app/shop/cart.py", line 3, in total', '/app/shop/cart.py', 'total'],
  ['\tat com.shop.Cart.total(Cart.java:12)', 'Cart.java', 'total'],
  ['    at Cart.total (file:///app/src/cart.js:10:5)', 'file:///app/src/cart.js', 'total'],
  ['\t/home/me/shop/cart.go:42 +0x1d', '/home/me/shop/cart.go', undefined],
  ['   at Shop.Cart.Total() in C:\\shop\\Cart.cs:line 7', 'C:/shop/Cart.cs', 'Total'],
])('reads the frame %s', (line, path, name) => {
  expect(wordingOf(`It crashes\n${line}`).frames).toEqual([{ path, name, weight: 1 }]);
});

test('the title outweighs the body, and boilerplate counts for nothing', () => {
  const { terms } = wordingOf(
    'Cart is slow\n<!-- Describe the problem -->\n### Environment\nThe basket hangs.\nnumpy: 1.26.0\n',
  );
  const weightOf = (word) => terms.find(({ shown }) => shown === word)?.weight;
  expect(weightOf('cart')).toBeGreaterThan(2 * weightOf('basket'));
  expect(['describe', 'environment', 'numpy'].map(weightOf)).toEqual([undefined, undefined, undefined]);
});
