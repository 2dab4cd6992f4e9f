import { expect, test } from 'vitest';
import { parseAttributes, TRAITS, traitsOf } from '../../../../src/core/index/traits';

const has = (trait, path, root?, attributes = []) =>
  (traitsOf({ path, kind: 'code', marks: 0 }, root, attributes) & TRAITS[trait]) !== 0;

test.each(['tests/a.py', 'a/test_b.py', 'a_test.go', 'a.spec.ts', 'src/FooTest.java', 'Shop.Tests/A.cs'])(
  '%s is a test',
  (path) => expect(has('test', path)).toBe(true),
);

test.each(['latest.py', 'contest/a.go', 'src/testing.py', 'src/Latest.java', 'inspect.rb'])('%s is no test', (path) =>
  expect(has('test', path)).toBe(false),
);

test('folders above the root say nothing', () => {
  expect([has('example', 'examples/shop/a.ts'), has('example', 'examples/shop/a.ts', 'examples/shop')]).toEqual([
    true,
    false,
  ]);
});

test('.gitattributes sets and clears traits, the deepest file last', () => {
  const attributes = parseAttributes([
    { path: 'api/.gitattributes', text: 'kept.ts -linguist-generated' },
    { path: '.gitattributes', text: 'api/** linguist-generated=true\nvendor/** linguist-vendored=false' },
  ]);
  const verdicts = [
    ['generated', 'api/a.ts'],
    ['generated', 'api/kept.ts'],
    ['vendored', 'vendor/a.ts'],
  ];
  expect(verdicts.map(([trait, path]) => has(trait, path, undefined, attributes))).toEqual([true, false, false]);
});
