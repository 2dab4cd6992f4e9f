import { expect, it } from 'vitest';
import { engineWith } from '../../../support/engine';

/** A folder of files that each call the next two. */
function folder(name: string, size: number, extra = ''): [string, string][] {
  return Array.from({ length: size }, (_, n) => {
    const others = [(n + 1) % size, (n + 2) % size];
    const imports = others.map((other) => `import { f${other} } from './file${other}';\n`).join('');
    return [
      `src/${name}/file${n}.ts`,
      `${imports}export function f${n}() { f${others[0]}(); f${others[1]}(); }\n${n === 0 ? extra : ''}`,
    ];
  });
}

it('finds named modules and the links between them, the same each time', async () => {
  const files = Object.fromEntries([
    ...folder('billing', 6, "import * as stock from '../stock/file1';\nexport function reserve() { stock.f1() }"),
    ...folder('stock', 5),
    ['test/stock.test.ts', "import { f0 } from '../src/stock/file0';\nf0();"],
    ['README.md', '# Shop\n'],
  ]);
  const { call } = await engineWith(files);
  const map = await call('map', {});
  expect(map.modules.map(({ id, name, files }) => `${id} ${name} ${files}`)).toEqual([
    '1 billing 6',
    '2 stock 5',
    '3 Tests 1',
  ]);
  expect(map.links).toEqual([{ from: '1', to: '2', weight: 2 }]);
  expect(map.languages).toMatchObject([{ language: 'typescript', files: 12 }, { language: 'markdown' }]);
  expect(await call('process', { symbol: 'reserve' })).toMatchObject({ module: 'billing', type: 'cross_community' });
  expect(await call('process', { symbol: 'src/stock/file0.ts::f0' })).toMatchObject({
    module: 'stock',
    type: 'intra_community',
  });
  expect(await (await engineWith(files)).call('map', {})).toEqual(map);
  await expect(call('map', { module: '9' })).rejects.toMatchObject({ code: 'bad_argument' });
});

it('shows at most 24 distinct parts at each level, and reaches every file once', async () => {
  const folders = Array.from({ length: 60 }, (_, n) => folder(`part${n}`, 6));
  const loose = Array.from({ length: 70 }, (_, n) => [`test/case${n}.py`, `def test_${n}(): pass\n`]);
  const files = Object.fromEntries([...folders.flat(), ...loose]);
  const { call } = await engineWith(files);

  async function pathsIn(module?: string): Promise<string[]> {
    const { modules, trail } = await call('map', { module });
    expect(modules.length).toBeLessThanOrEqual(24);
    expect(new Set(modules.map(({ name }) => name)).size).toBe(modules.length);
    expect(trail.at(-1)?.id).toBe(module);
    return (await Promise.all(modules.map(({ id, path }) => path ?? pathsIn(id)))).flat();
  }
  expect((await pathsIn()).sort()).toEqual(Object.keys(files).sort());
});

it('answers for a repository without code', async () => {
  const { call } = await engineWith({ 'notes.txt': 'Buy milk.\n' });
  expect(await call('map', {})).toMatchObject({ modules: [], links: [], processes: [] });
  expect((await call('query', { query: 'milk' })).processes).toEqual([]);
  expect((await call('context_pack', {})).items).toEqual([]);
  expect((await call('context_pack', { keywords: 'milk' })).items).toMatchObject([
    { kind: 'passage', content: 'Buy milk.' },
  ]);
});
