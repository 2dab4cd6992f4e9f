import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { engineWith, pickedFiles, testEngine } from '../../../support/engine';
import { startGitServer } from '../../../support/git-server';
import { makeRepo } from '../../../support/repos';
import { answersOf, SHOP } from '../../../support/stored';

const unpacked = async (file: Blob) => gunzipSync(await file.arrayBuffer()).toString();
const packed = (lines: unknown[]) => new Blob([gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''))]);

let exported: File;
let lines;
let expected;

beforeAll(async () => {
  const { call } = await engineWith(SHOP);
  expected = await answersOf(call);
  exported = (await call('export_repo')).file;
  lines = (await unpacked(exported))
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
});

test('an imported index gives the answers of the one exported', async () => {
  const { call } = testEngine();
  expect(exported.name).toBe('shop.dowse');
  expect(await call('import_repo', { file: exported })).toMatchObject({ name: 'shop', files: 3, stage: 'indexed' });
  expect(await answersOf(call)).toEqual(expected);
  expect(expected.callers).toEqual(['issue_refund']);
  expect(await unpacked((await call('export_repo')).file)).toBe(await unpacked(exported));
});

// The fixture was written by the first release. Never write it again: users hold such files.
test('an export of format 1 opens', async () => {
  const { call } = testEngine();
  await call('import_repo', { file: new Blob([readFileSync('test/fixtures/format-1.dowse')]) });
  expect(await answersOf(call)).toEqual(expected);
});

test('an export holds no token, and no text of deleted files or other folders', async () => {
  const repo = makeRepo({ ...SHOP, 'src/old.py': 'deleted_secret = 1', 'private/keys.py': 'other_secret = 1' });
  const git = await startGitServer({ shop: repo.path });
  git.token = 'token-that-must-stay-here';
  const { call } = testEngine();
  await call('open_repo', { url: git.url('shop').replace('//', `//user:${git.token}@`) });
  const opened = await call('open_repo', { url: git.url('shop'), root: 'src' });
  repo.commit({ 'src/old.py': null });
  await call('update_repo', { repo: opened.repo });

  const text = await unpacked((await call('export_repo', { repo: opened.repo })).file);
  expect(text).toContain('issue_refund');
  expect(text).not.toMatch(/secret|token-that/);
  await git.close();
});

test('an import contacts no host, keeps no credential, and lends its text to no other index', async () => {
  const git = await startGitServer({ shop: makeRepo(SHOP).path });
  const origin = { kind: 'git', name: 'shop', location: git.url('shop').replace('//', '//user:hidden@'), ref: 'other' };
  const forged = lines.slice(1).map((file) => ({ ...file, text: 'forged' }));
  const { call } = testEngine();
  const imported = await call('import_repo', { file: packed([{ ...lines[0], origin }, ...forged]) });
  expect(JSON.stringify(imported)).not.toContain('hidden');
  expect(git.requests).toEqual([]);

  const { repo } = await call('open_repo', { url: git.url('shop') });
  expect((await call('read', { repo, ref: 'ref://file/README.md#L1-L1' })).content).toContain('# Shop');
  await git.close();
});

test('a stored index is replaced only on request', async () => {
  const { call, ports } = testEngine();
  const { repo } = await call('import_repo', { file: exported });
  await call('update_repo', { repo, picked: pickedFiles({ 'new.py': 'def newer(): pass' }) });
  await expect(call('import_repo', { file: exported })).rejects.toMatchObject({ code: 'already_stored' });
  expect((await call('search', { query: 'newer' })).results[0].path).toBe('new.py');

  await call('import_repo', { file: packed([{ ...lines[0], committedAt: 1 }, ...lines.slice(1)]), replace: true });
  expect(await answersOf(call)).toEqual(expected);
  expect(new Set((await ports.store.keys('')).map((key) => key.split('/')[0])).size).toBe(1);
});

test.each([
  ['an empty file', () => new Blob([]), /not an index/],
  ['a ZIP', () => new Blob(['PK\x03\x04']), /not an index/],
  ['another gzip', () => new Blob([gzipSync('hello\n')]), /not an index/],
  ['a newer format', () => packed([{ type: 'dowse-index', format: 2 }]), /newer version/],
  ['half of a download', () => exported.slice(0, exported.size - 30), /cut short/],
  ['a missing file', () => packed(lines.slice(0, -1)), /holds 2 of its 3 files/],
  ['a path twice', () => packed([lines[0], lines[1], lines[1], lines[2]]), /line 3/],
  ['a path that climbs', () => packed([lines[0], { ...lines[1], path: '../x' }, ...lines.slice(2)]), /line 2/],
  ['an endless line', () => packed([lines[0], { ...lines[1], text: 'a'.repeat(9e6) }]), /too long/],
])('%s is refused by its cause', async (_, file, message) => {
  const { call, ports } = testEngine();
  await expect(call('import_repo', { file: file() })).rejects.toThrow(message);
  expect(await ports.store.keys('')).toEqual([]);
});

test('a changed export is refused with nothing stored, or opens and answers', async () => {
  const bytes = new Uint8Array(await exported.arrayBuffer());
  const flipped = fc
    .tuple(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }))
    .map(([at, mask]) => new Blob([bytes.with(at, bytes[at] ^ mask)]));
  const value = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'git', '', undefined),
  );
  const edited = fc.tuple(fc.nat(lines.length), fc.nat(), value).map(([line, field, value]) => {
    const copy = structuredClone(lines);
    const target = copy[line] ?? copy[0].origin;
    const fields = [...Object.keys(target), 'root', 'ref'];
    target[fields[field % fields.length]] = value;
    return packed(copy);
  });
  const outcomes = new Set();

  const holds = fc.asyncProperty(fc.oneof(flipped, edited, edited), async (file) => {
    const { call, ports } = testEngine();
    const outcome = await call('import_repo', { file }).then(
      () => 'opened',
      ({ code }) => code,
    );
    outcomes.add(outcome);
    if (outcome === 'opened') expect((await call('search', { query: '/./' })).results).not.toEqual([]);
    else expect(await ports.store.keys('')).toEqual([]);
  });
  await fc.assert(holds, { seed: 6, numRuns: 200 });
  outcomes.delete('newer_format');
  expect(outcomes).toEqual(new Set(['opened', 'bad_export']));
});
