import { describe, expect, it } from 'vitest';
import { engineWith } from '../../../support/engine';
import { ROUTER } from './fixtures';

const { call } = await engineWith(ROUTER);
const names = (symbols) => symbols.map((symbol) => symbol.qualified_name);

describe('context', () => {
  it('lists callers with their lines, those in closures too, and tests last', async () => {
    const { callers, signature, summary } = await call('context', { symbol: 'AbortWithStatus' });
    expect(callers).toMatchObject([
      { name: 'BasicAuth', site: { path: 'auth.go', line: 6 }, lines: [6, 8], evidence: 'type', is_test: false },
      { name: 'handleRequest', site: { path: 'engine.go', line: 17 } },
      { name: 'TestAbort', is_test: true },
    ]);
    expect(signature).toBe('func (c *Context) AbortWithStatus(\n\tcode int,\n)');
    expect(summary).toBe('AbortWithStatus stops the chain.');
  });

  it('follows a call through an interface, both ways', async () => {
    const { callees } = await call('context', { symbol: 'handleRequest' });
    expect(callees.at(-1)).toMatchObject({ qualified_name: 'FileSink.Record', evidence: 'dispatch' });
    const { callers, supertypes, processes } = await call('context', { symbol: 'FileSink.Record' });
    expect(callers).toMatchObject([{ name: 'handleRequest', evidence: 'dispatch' }]);
    expect(names(supertypes)).toEqual(['Sink.Record']);
    expect(processes.map((flow) => flow.name)).toContain('Engine.ServeHTTP');
    expect(names((await call('context', { symbol: 'Sink' })).subtypes)).toEqual(['FileSink']);
  });

  it.each([
    'tree.go::node.getValue',
    'ref://symbol/tree.go::node.getValue',
    ' getValue() ',
    '(*node).getValue',
    'node::getValue',
    'tree.go:8',
    './tree.go:11:4',
  ])('takes %j for a symbol', async (symbol) =>
    expect((await call('context', { symbol })).symbol.uid).toBe('tree.go::node.getValue'),
  );

  it('gives candidates for an ambiguous name, and similar names for an unknown one', async () => {
    const { candidates } = await call('context', { symbol: 'Record' });
    expect(names(candidates).sort()).toEqual(['FileSink.Record', 'Sink.Record']);
    const refusal = { code: 'unknown_symbol', message: expect.stringContaining('AbortWithStatus') };
    await expect(call('context', { symbol: 'abortwith' })).rejects.toMatchObject(refusal);
    await expect(call('context', { symbol: 'tree.go:900' })).rejects.toMatchObject({ code: 'unknown_symbol' });
  });

  it('counts the calls that stay unresolved, and not those that leave the repository', async () => {
    const other = await engineWith({
      'a.py': 'import os\n\ndef f(thing):\n    os.getcwd()\n    thing.spin()\n    thing.halt()\n',
    });
    expect((await other.call('context', { symbol: 'f' })).unresolved).toBe(2);
  });
});

describe('trace', () => {
  it('finds the chain, with the line of each call', async () => {
    const { paths } = await call('trace', { from: 'ServeHTTP', to: 'getValue' });
    expect(paths).toMatchObject([
      [{ name: 'ServeHTTP' }, { name: 'handleRequest', site: { line: 11 } }, { name: 'getValue', site: { line: 15 } }],
    ]);
  });

  it('passes through an interface', async () => {
    const { paths } = await call('trace', { from: 'ServeHTTP', to: 'rotate' });
    expect(paths[0].map((step) => step.evidence)).toEqual([undefined, 'type', 'dispatch', 'type']);
  });

  it('says when a chain leads only the other way', async () => {
    expect(await call('trace', { from: 'getValue', to: 'ServeHTTP' })).toMatchObject({
      paths: [],
      note: expect.stringContaining('other way'),
    });
  });
});

describe('impact', () => {
  it('reaches the files of a package that do not import each other, then tests and flows', async () => {
    const { impact, tests, processes } = await call('impact', { path: 'tree.go', depth: 3 });
    expect(
      impact.map(({ path, symbol, relationship, depth }) => `${depth} ${path} ${symbol.name} ${relationship}`),
    ).toEqual(['1 engine.go handleRequest calls', '1 engine.go root uses', '2 engine.go ServeHTTP calls']);
    expect(tests).toMatchObject([{ symbol: { name: 'TestServe' }, depth: 3 }]);
    expect(processes.map((flow) => flow.name)).toEqual(['Engine.ServeHTTP']);
    expect((await call('impact', { path: 'tree.go', depth: 1 })).total_count).toBe(2);
  });

  it('follows imports and subtypes', async () => {
    const other = await engineWith({
      'base.ts': 'export class Base { run() {} }',
      'child.ts': "import { Base } from './base';\nexport class Child extends Base {}",
      'index.ts': "import './child';",
    });
    const { impact } = await other.call('impact', { path: 'base.ts' });
    expect(impact.map(({ path, relationship, depth }) => `${depth} ${path} ${relationship}`)).toEqual([
      '1 child.ts extends',
      '1 child.ts imports',
      '2 index.ts imports',
    ]);
  });

  it('needs a path or a symbol, and only one', async () => {
    await expect(call('impact', {})).rejects.toMatchObject({ code: 'bad_argument' });
    await expect(call('impact', { path: 'tree.go', symbol: 'node' })).rejects.toMatchObject({ code: 'bad_argument' });
    await expect(call('impact', { path: 'gone.go' })).rejects.toMatchObject({ code: 'unknown_path' });
  });
});

describe('the viewer', () => {
  it('goes from a name to its definition', async () => {
    const at = (path, line, column) => call('symbol_at', { path, line, column });
    expect(await at('engine.go', 15, 25)).toMatchObject({
      symbol: { path: 'tree.go', line: 8 },
      start: 22,
      end: 30,
      is_definition: false,
    });
    expect(await at('tree.go', 8, 17)).toMatchObject({ symbol: { name: 'getValue' }, is_definition: true });
    for (const [line, column] of [
      [16, 1],
      [15, 900],
      [900, 0],
    ])
      expect((await at('engine.go', line, column)).symbol).toBeNull();
  });

  it('lists every reference, page by page', async () => {
    const { references, total_count } = await call('references', { symbol: 'Context.status' });
    expect(references.map(({ line, text }) => `${line} ${text.trim()}`)).toEqual([
      '9 func (c *Context) Status() int { return c.status }',
      '15 c.aborted = c.status != code',
      '16 c.status = code',
    ]);
    const page = await call('references', { symbol: 'Context.status', offset: 1, limit: 1 });
    expect(page).toMatchObject({ references: [references[1]], total_count, truncated: true });
  });
});

it('gives bounded answers for cycles and huge fan-outs', async () => {
  const numbers = [...Array(1500).keys()];
  const steps = numbers.map((n) => `def step${n}():\n    hub(a, b, c)\n    step${(n + 1) % numbers.length}()\n`);
  const hub = `def hub():\n${numbers.map((n) => `    step${n}()\n`).join('')}`;
  const other = await engineWith({ 'ring.py': [...steps, hub].join('\n') });

  const context = await other.call('context', { symbol: 'hub' });
  expect(context).toMatchObject({
    callers: { length: 100 },
    totals: { callers: 1500, callees: 1500 },
    truncated: true,
  });
  const flow = await other.call('process', { symbol: 'hub' });
  expect(flow.steps).toBeLessThanOrEqual(40);
  expect(flow.root.calls.length + flow.root.folded.length + flow.root.hidden).toBe(1500);
  expect(await other.call('impact', { symbol: 'step7', depth: 5 })).toMatchObject({
    impact: { length: 100 },
    total_count: 1500,
    truncated: true,
  });
  const { paths } = await other.call('trace', { from: 'step9', to: 'step3' });
  expect(paths.map(names)).toEqual([['step9', 'hub', 'step3']]);
});
