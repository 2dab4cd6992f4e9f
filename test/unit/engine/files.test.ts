import { expect, test } from 'vitest';
import { engineWith, pickedFiles, testEngine } from '../../support/engine';

const CLEAN = '# größe\n\ndef maß(x):\n    return x\n';

test('line ends and encodings change no result', async () => {
  const { call } = await engineWith({
    'clean.py': CLEAN,
    'crlf.py': CLEAN.replaceAll('\n', '\r\n'),
    'marked.py': `\ufeff${CLEAN}`,
    'wide.py': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'älter/latin.py': Buffer.from(CLEAN, 'latin1'),
  });
  const { results } = await call('search', {
    query: '/^# größe$|maß\\(x\\):$/',
    include_content: true,
    group_by_file: true,
  });
  expect(results).toHaveLength(5);
  for (const result of results) expect(result).toMatchObject({ match_lines: [1, 3], content: CLEAN.trimEnd() });
});

test('bad files are listed with their reasons, and the rest is searchable', async () => {
  const { call, opened } = await engineWith({
    'logo.png': new Uint8Array([137, 0, 0, 1]),
    'dump.sql': 'x'.repeat(1_100_000),
    'empty.py': '',
    'broken.py': 'def before():\n    pass\n\ndef (((\n\ndef afterwards():\n    pass\n',
  });
  expect(opened).toMatchObject({
    files: 2,
    skipped: [
      { path: 'dump.sql', reason: 'too-large' },
      { path: 'logo.png', reason: 'binary' },
    ],
    partly_parsed: ['broken.py'],
  });
  expect((await call('search', { query: 'afterwards' })).results[0].path).toBe('broken.py');
  expect((await call('search', { query: 'path:empty' })).results[0].path).toBe('empty.py');
  await expect(call('read', { ref: 'ref://file/logo.png' })).rejects.toThrow(/binary/);
  await expect(call('read', { ref: 'ref://file/broken.py#L99-L100' })).rejects.toThrow(/ends at line 7/);
});

test('a repository without text is refused, and nothing is stored', async () => {
  const { call, ports } = testEngine();
  await expect(call('open_local', { picked: pickedFiles({ 'a.bin': new Uint8Array(4) }) })).rejects.toMatchObject({
    code: 'empty_repo',
  });
  expect(await ports.store.keys('')).toEqual([]);
});

test('a script without an extension is part of the graph', async () => {
  const { call } = await engineWith({
    'bin/tool': '#!/usr/bin/env python3\nclass Probe:\n    def sniff(self):\n        pass\n\nProbe().sniff()\n',
    'other.py': 'def use(thing):\n    thing.sniff()\n',
  });
  const { callers } = await call('context', { symbol: 'sniff' });
  expect(callers.map(({ path, evidence }) => [path, evidence]).sort()).toEqual([
    ['bin/tool', 'type'],
    ['other.py', 'name'],
  ]);
});
