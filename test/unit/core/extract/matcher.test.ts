import { expect, test } from 'vitest';
import { Matcher } from '../../../../src/core/extract/syntax/matcher';

const vocabulary = {
  named: Uint8Array.of(1, 1),
  typeOf: (name) => (name === 'word' ? 1 : null),
  fieldOf: () => null,
};

test.each([
  ['(missing) @a', /"missing"/],
  ['(word absent: (word))', /"absent"/],
  ['(word (word)+ @a)', /Unsupported query syntax/],
  ['(word (word)* @a)', /Unsupported query syntax/],
  ['((word) (word))', /Unsupported query syntax/],
  ['(word', /Unsupported query syntax/],
  ['((word) @a (#is? @a "b"))', /Unsupported query predicate/],
])('the query %s is refused', (query, message) => {
  expect(() => new Matcher(vocabulary, query)).toThrow(message);
});
