import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createParser } from '../../../../src/adapters/parser';
import { compareVersions } from '../../../../src/core/history/symbols';
import { versionOf } from '../../../../src/core/history/versions';

const parser = createParser();

async function compare(language: string, older: string, newer: string) {
  const parse = (text: string) => parser.extract(language, text);
  const after = await versionOf(newer, parse);
  return compareVersions(await versionOf(older, parse, after), after);
}

const fn = (name: string, body = 'return 1;') => `/**\n * About ${name}.\n */\nfunction ${name}() {\n  ${body}\n}\n\n`;

test('a new neighbour and a move change no other function', async () => {
  expect((await compare('javascript', fn('a') + fn('c'), fn('a') + fn('b') + fn('c'))).symbols).toEqual(['b']);
  expect((await compare('javascript', fn('a') + fn('c'), fn('c') + fn('a'))).symbols).toEqual([]);
});

test('lines count for the innermost definition, and a field for its type', async () => {
  const cart = (size: number, total: number) =>
    `class Cart {\n  size = ${size};\n  total() {\n    return ${total};\n  }\n}\n`;
  expect((await compare('typescript', cart(1, 1), cart(1, 2))).symbols).toEqual(['Cart.total']);
  expect((await compare('typescript', cart(1, 1), cart(2, 1))).symbols).toEqual(['Cart']);
});

test('a deleted last line and a deleted decorator are changes', async () => {
  const newer = 'import os\n\ndef a():\n    one()\n\ndef b():\n    two()\n\ndef c():\n    three()\n';
  const older = newer.replace('one()', 'one()\n\n    more()').replace('def c', '@cached\ndef c');
  expect((await compare('python', older, newer)).symbols).toEqual(['a', 'c']);
});

test('a definition is known again after it is renamed, or its class is, or an overload comes before it', async () => {
  const body = 'return first(value) + second(value);';
  expect((await compare('javascript', fn('oldName', body), fn('newName', body))).moves).toEqual([
    ['oldName', 'newName'],
  ]);

  const type = (name: string, ...kinds: string[]) =>
    `class ${name} {\n${kinds.map((kind) => `  void add(${kind} item) {\n    run();\n  }\n`).join('')}}\n`;
  expect(await compare('java', type('Cart', 'int'), type('Cart', 'long', 'int'))).toEqual({
    symbols: ['Cart.add'],
    moves: [['Cart.add', 'Cart.add~2']],
  });
  expect(await compare('java', type('Cart', 'int'), type('Basket', 'int'))).toEqual({
    symbols: ['Basket'],
    moves: [['Cart.add', 'Basket.add']],
  });
});

test('only what differs from the known version is parsed', async () => {
  const parsed: string[] = [];
  const parse = (text: string) => (parsed.push(text), parser.extract('javascript', text));
  const known = await versionOf(fn('a') + fn('b') + fn('c'), parse);
  await versionOf(fn('a') + fn('b', 'return 2;') + fn('c'), parse, known);
  expect(parsed.slice(1).map((text) => text.trim())).toEqual([fn('b', 'return 2;').trim()]);
});

const WRITERS = {
  python: {
    member: (name, lines, indent) =>
      [`def ${name}(self):`, ...lines.map((line) => `    ${line}`)].map((line) => indent + line),
    type: (name, members) => [`class ${name}:`, ...members],
  },
  typescript: {
    member: (name, lines, indent) => [`${indent || 'function '}${name}() {`, ...lines, `${indent}}`],
    type: (name, members) => [`class ${name} {`, ...members, '}'],
  },
};

test.each(Object.keys(WRITERS))('in %s, a version made from another equals one parsed whole', async (language) => {
  const { member, type } = WRITERS[language];
  const functions = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(['one()'], ['one()', '', 'two()']));
  const item = fc.oneof(
    functions.map(([name, lines]) => member(name, lines, '')),
    fc
      .tuple(fc.constantFrom('Cart', 'Shop'), fc.array(functions, { minLength: 1, maxLength: 4 }))
      .map(([name, members]) =>
        type(
          name,
          members.flatMap(([each, lines]) => member(each, lines, '    ')),
        ),
      ),
    fc.constant(['']),
  );
  const file = fc.array(item, { minLength: 1, maxLength: 6 }).map((items) => `${items.flat().join('\n')}\n`);
  const parse = (text: string) => parser.extract(language, text);
  const property = fc.asyncProperty(file, file, async (first, second) => {
    expect(await versionOf(second, parse, await versionOf(first, parse))).toEqual(await versionOf(second, parse));
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});
