import { describe, expect, it } from 'vitest';
import { edgesOf } from '../../../support/graph';

const callsOf = async (texts: Record<string, string>) =>
  (await edgesOf(texts)).filter((edge) => edge.includes(' calls '));

describe('Go', () => {
  it('resolves across the files of a package, and into other packages of the module', async () => {
    const calls = await callsOf({
      'go.mod': 'module example.test/shop\n',
      'main.go': `package main
import (
  "strings"
  books "example.test/shop/ledger"
)
func main() { setUp(); books.Open().Post(); strings.Trim("", "") }`,
      'setup.go': 'package main\nfunc setUp() {}\nfunc Trim() {}',
      'ledger/ledger.go':
        'package ledger\ntype Ledger struct{}\nfunc Open() *Ledger { return nil }\nfunc (l *Ledger) Post() {}\nfunc setUp() {}',
    });
    expect(calls.sort()).toEqual([
      'main calls Ledger.Post (type)',
      'main calls Open (import)',
      'main calls setUp (scope)',
    ]);
  });

  const TYPES = `package p
type Cart struct{}
func (c *Cart) Total() int { return 0 }
type Order struct{ Cart }
func (o *Order) Total() int { return 1 }
func load() (error, *Cart) { return nil, nil }
func first[T any](items any) T { panic(0) }
`;
  it.each([
    ['an embedded field by its name', 'func f(o *Order) { o.Cart.Total() }'],
    ['a later result', 'func f() { _, c := load(); c.Total() }'],
    ['the elements of a slice', 'func f(all []*Cart) { for _, c := range all { c.Total() } }'],
    ['a channel', 'func f(in chan *Cart) { c := <-in; c.Total() }'],
    ['a type switch', 'func f(v any) { switch c := v.(type) { case *Order: _ = c; case *Cart: c.Total() } }'],
    [
      'a value that is made once',
      'var cart = sync.OnceValue(func() *Cart { return nil })\nfunc f() { cart().Total() }',
    ],
  ])('knows the type of %s', async (_, code) => {
    const calls = await callsOf({ 'types.go': TYPES, 'f.go': `package p\n${code}` });
    expect(calls.filter((call) => call.includes('Total'))).toEqual(['f calls Cart.Total (type)']);
  });

  it('sees a call with type arguments', async () => {
    expect(await callsOf({ 'p.go': `${TYPES}func f(v any) int { return first[int](v) }` })).toEqual([
      'f calls first (scope)',
    ]);
  });

  it('finds the types that implement an interface without saying so', async () => {
    const edges = await edgesOf({
      'p.go': `${TYPES}
type Priced interface { Total() int }
type Gift struct{}
func (g Gift) Total(tax int) int { return 0 }`,
    });
    expect(edges).toContain('Cart extends Priced (type)');
    expect(edges).toContain('Order.Total overrides Priced.Total (type)');
    expect(edges.filter((edge) => /^Gift.* Priced/.test(edge))).toEqual([]);
  });
});

describe('TypeScript and JavaScript', () => {
  const PAY = 'export function pay() {}';
  it.each([
    ['an alias', { 'a.ts': "import { pay as charge } from './pay.js';\nfunction f() { charge() }", 'pay.ts': PAY }],
    ['a namespace', { 'a.ts': "import * as all from './pay';\nfunction f() { all.pay() }", 'pay.ts': PAY }],
    [
      're-exports in a cycle',
      {
        'a.ts': "import { pay } from './lib';\nfunction f() { pay() }",
        'lib/index.ts': "export * from './other';\nexport * from '../pay';",
        'lib/other.ts': "export * from '.';",
        'pay.ts': PAY,
      },
    ],
    [
      'tsconfig paths',
      {
        'tsconfig.json': '{ // a comment\n"compilerOptions": { "paths": { "#shop/*": ["code/*"] } } }',
        'a.ts': "import { pay } from '#shop/pay';\nfunction f() { pay() }",
        'code/pay.ts': PAY,
      },
    ],
    [
      'a workspace',
      {
        'apps/web/a.ts': "import { pay } from '@shop/core';\nfunction f() { pay() }",
        'packages/core/package.json': '{ "name": "@shop/core", "exports": { ".": "./dist/index.js" } }',
        'packages/core/src/index.ts': PAY,
      },
    ],
    [
      'require',
      {
        'a.js': "const { pay } = require('./pay');\nfunction f() { pay() }",
        'pay.js': 'function pay() {}\nmodule.exports = { pay };',
      },
    ],
  ])('follows %s', async (_, files) => {
    expect(await callsOf({ ...files, 'decoy.ts': PAY })).toEqual(['f calls pay (import)']);
  });

  it("gives an array's map no edge to a function or method of that name", async () => {
    const calls = await callsOf({
      'a.ts': `export function map() {}
export class Schema { map() {} }
export function f(items: string[], anything) { items.map(String); [1].map(String); anything.map(String); }`,
    });
    expect(calls).toEqual([]);
  });

  it('lets a parameter hide a function, and a function hide a predeclared name', async () => {
    const calls = await callsOf({
      'a.ts': 'function pay() {}\nfunction never() {}\nfunction f(pay: () => void) { pay(); never(); }',
    });
    expect(calls).toEqual(['f calls never (scope)']);
  });

  it.each([
    ['a constructed value', 'function f() { const cart = new Cart(); cart.total() }'],
    [
      'an awaited result',
      'async function load(): Promise<Cart | null> {}\nasync function f() { (await load())?.total() }',
    ],
    [
      'the values of a map',
      'const carts = new Map<string, Cart>();\nfunction f() { for (const cart of carts.values()) cart.total() }',
    ],
    [
      'the values of a record',
      'function f(carts: Record<string, Cart>) { for (const cart of Object.values(carts)) cart.total() }',
    ],
  ])('knows the type of %s', async (_, code) => {
    const calls = await callsOf({ 'a.ts': `class Order { total() {} }\nclass Cart { total() {} }\n${code}` });
    expect(calls.filter((call) => call.includes('total'))).toEqual(['f calls Cart.total (type)']);
  });

  it('marks a guess, and makes none between two methods of one name', async () => {
    const calls = await callsOf({
      'a.js': 'class A { settle() {} total() {} }\nclass B { total() {} }\nfunction f(it) { it.settle(); it.total() }',
    });
    expect(calls).toEqual(['f calls A.settle (name)']);
  });
});

describe('Python', () => {
  it('resolves packages, re-exports, fields and supertypes', async () => {
    const edges = await edgesOf({
      'src/shop/__init__.py': 'from .cart import Cart as Cart',
      'src/shop/cart.py': 'class Cart:\n    def __init__(self): pass\n    def total(self): pass',
      'src/shop/json.py': 'def dumps(): pass',
      'src/shop/order.py': `import json
import shop

class Base:
    def save(self): pass

class Order(Base):
    def __init__(self):
        self.cart = shop.Cart()
    def save(self):
        super().save()
        json.dumps(self.cart.total())`,
    });
    expect(edges.filter((edge) => / (calls|overrides|extends) /.test(edge)).sort()).toEqual([
      'Order extends Base (type)',
      'Order.__init__ calls Cart.__init__ (import)',
      'Order.save calls Base.save (type)',
      'Order.save calls Cart.total (type)',
      'Order.save overrides Base.save (type)',
    ]);
  });

  it('ends on classes and aliases that form a cycle', async () => {
    const calls = await callsOf({
      'a.py': 'class A(B):\n    def f(self): self.gone(); x.y()\nclass B(A): pass\nx = y\ny = x',
    });
    expect(calls).toEqual([]);
  });
});

it('sees a call in the arguments of a Rust macro', async () => {
  expect(await callsOf({ 'lib.rs': 'fn price() -> u8 { 1 }\nfn f() { let all = vec![price()]; }' })).toEqual([
    'f calls price (scope)',
  ]);
});
