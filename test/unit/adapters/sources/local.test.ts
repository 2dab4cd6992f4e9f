import { execFileSync } from 'node:child_process';
import { openAsBlob, readFileSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { localOrigin } from '../../../../src/adapters/sources/local/origin';
import { LIMITS } from '../../../../src/core/model/limits';
import { makeRepo, temporaryFolder, writeFiles } from '../../../support/repos';
import { pickedFiles, readAll, testSources } from '../../../support/sources';

const readPicked = async (picked, options?) => readAll(await localOrigin(picked, options), { picked });
const archiveOf = (bytes, name = 'shop.zip') => ({ kind: 'archive', file: new File([bytes], name) });
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

const repo = makeRepo({
  '.gitignore': '.env\nbuild/\n*.js\n',
  'build/tracked.ts': 'tracked',
  'lib/.gitignore': '!keep.js\n!build/',
  'src/größe.ts': 'size',
  'huge.txt': 'x'.repeat(LIMITS.fileBytes + 1),
  link: { symlink: 'src' },
  dangling: { symlink: 'gone' },
});
const head = repo.git('rev-parse', 'HEAD');
repo.git('update-index', '--add', '--cacheinfo', `160000,${head},vendor`);
writeFiles(repo.path, {
  '.env': 'SECRET=1',
  'build/output.ts': 'built',
  'lib/keep.js': 'kept',
  'lib/drop.js': 'dropped',
  'lib/build/step.ts': 'taken back in',
  'vendor/inner.ts': 'of the submodule',
});
const TRACKED = ['.gitignore', 'build/tracked.ts', 'lib/.gitignore', 'src/größe.ts'];
const SHOWN = [...TRACKED, 'lib/build/step.ts', 'lib/keep.js'].sort();
const SKIPPED = [
  { path: 'dangling', reason: 'symlink' },
  { path: 'huge.txt', reason: 'too-large' },
  { path: 'link', reason: 'symlink' },
];
const SUBMODULE = { path: 'vendor', reason: 'submodule' };

describe('a folder', () => {
  test('gives what git would show, and lists what it does not follow', async () => {
    const { paths, skipped, entries } = await readPicked(pickedFiles(repo.path));
    expect(paths).toEqual(SHOWN);
    expect(skipped).toEqual([...SKIPPED, SUBMODULE]);
    expect(entries.at(-1)!.blob).toBe(repo.git('rev-parse', 'HEAD:src/größe.ts'));
  });

  test("has git's verdict under random nested ignore files", async () => {
    const pattern = fc.constantFrom('a', 'a/', '/a', 'b/', '*.js', 'x.js', '/x.js', 'a/b', '**/b', 'a/**', '*', '*/');
    const line = fc.tuple(fc.constantFrom('', '', '!'), pattern).map((parts) => parts.join(''));
    const rules = fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\r\n'));
    const folders = ['', 'a/', 'b/', 'a/a/', 'a/b/', 'a/b/a/'];
    const { path, git } = makeRepo({ 'a/b/tracked.js': '' });
    writeFiles(path, Object.fromEntries(folders.flatMap((at) => [`${at}x.js`, `${at}y.c`]).map((name) => [name, ''])));
    const property = fc.asyncProperty(fc.array(rules, { minLength: 5, maxLength: 5 }), async (texts) => {
      writeFiles(path, Object.fromEntries(texts.map((text, at) => [`${folders[at]}.gitignore`, text])));
      const expected = git('ls-files', '--cached', '--others', '--exclude-standard').split('\n').sort();
      expect((await readPicked(pickedFiles(path))).paths).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('with a damaged index still honours .gitignore', async () => {
    const folder = temporaryFolder();
    writeFiles(folder, { '.git/index': 'DIRC?', '.gitignore': '\uFEFF.env', '.env': 'SECRET=1', 'a.ts': 'a' });
    expect((await readPicked(pickedFiles(folder))).paths).toEqual(['.gitignore', 'a.ts']);
  });

  test('is told apart from another of the same name', async () => {
    const [first, second] = ['one', 'two'].map((text) => makeRepo({ 'a.ts': text }, 'app').path);
    const origins = await Promise.all([first, first, second].map((path) => localOrigin(pickedFiles(path))));
    expect(origins[0]).toEqual(origins[1]);
    expect(origins[0].location).not.toBe(origins[2].location);
  });

  test('is rescanned without opening the files that have not changed', async () => {
    const folder = temporaryFolder();
    writeFiles(folder, { 'same.ts': 'same', 'edited.ts': 'old' });
    for (const name of ['same.ts', 'edited.ts']) utimesSync(join(folder, name), 1000, 1000);
    const { origin } = await readPicked(pickedFiles(folder));
    writeFiles(folder, { 'edited.ts': 'new' });
    const picked = pickedFiles(folder);
    const read = vi.spyOn(Blob.prototype, 'arrayBuffer');
    const source = testSources().open(origin, { picked });
    const { entries } = await source.list(() => {});
    expect(read.mock.contexts.map(({ size }) => size)).toEqual(['new'.length]);
    read.mockRestore();
    expect((await source.read(entries)).map((bytes) => Buffer.from(bytes).toString())).toEqual(['new', 'same']);
  });

  test('past the limit is refused before any file is read, with its sub-folders', async () => {
    const file = new File(['x'], 'x');
    const read = vi.spyOn(Blob.prototype, 'arrayBuffer');
    const files = Array.from({ length: LIMITS.files + 1 }, (_, at) => ({ path: `${'ab'[at % 2]}/${at}.c`, file }));
    const origin = { kind: 'folder', name: 'big', location: 'files:big' } as const;
    const refused = readAll(origin, { picked: { kind: 'files', name: 'big', files } });
    await expect(refused).rejects.toMatchObject({ code: 'too_large', details: { folders: ['a', 'b'] } });
    expect(read).not.toHaveBeenCalled();
    read.mockRestore();
  });

  test('lists a file that changed after it was picked, and gives those that were read with it', async () => {
    const folder = temporaryFolder();
    const texts = { 'a.ts': 'first', 'b.ts': 'second', 'c.ts': '', 'd.ts': 'fourth' };
    writeFiles(folder, texts);
    const files = [];
    for (const path in texts) files.push({ path, file: await openAsBlob(join(folder, path)) });
    writeFiles(folder, { 'b.ts': 'changed since' });
    const origin = { kind: 'folder', name: 'busy', location: 'files:busy' } as const;
    const read = await readAll(origin, { picked: { kind: 'files', name: 'busy', files } });
    expect(read.files).toEqual({ 'a.ts': 'first', 'c.ts': '', 'd.ts': 'fourth' });
    expect(read.skipped).toEqual([{ path: 'b.ts', reason: 'unreadable' }]);
  });
});

describe('an archive', () => {
  const run = (command, ...args) => execFileSync(command, args, { cwd: repo.path, maxBuffer: 1e8 });

  test.each(['zip', 'tar.gz', 'tar'])("in a host's %s gives every tracked file, and the commit", async (format) => {
    const picked = archiveOf(
      run('git', 'archive', `--format=${format}`, '--prefix=shop-main/', 'HEAD'),
      `shop.${format}`,
    );
    expect(await readPicked(picked)).toMatchObject({ paths: TRACKED, skipped: SKIPPED, commit: head });
    expect(await readPicked(picked, { root: 'src' })).toMatchObject({
      origin: { name: 'shop' },
      files: { 'src/größe.ts': 'size' },
      skipped: [],
    });
  });

  test('of a working folder gives what the folder does', async () => {
    const file = join(temporaryFolder(), 'repo.tgz');
    run('tar', '-czf', file, '-C', dirname(repo.path), './repo');
    const { paths, skipped } = await readPicked(archiveOf(readFileSync(file)));
    expect({ paths, skipped }).toEqual({ paths: SHOWN, skipped: [...SKIPPED, SUBMODULE] });
  });

  test('from macOS or Windows has clean paths', async () => {
    const files = { 'app/cafe\u0301.ts': 'a', 'app\\src\\b.ts': 'b', 'app/../c.ts': 'c', '__MACOSX/app/._b.ts': '' };
    expect((await readPicked(archiveOf(zipOf(files)))).paths).toEqual(['c.ts', 'café.ts', 'src/b.ts']);
  });

  test('with one damaged file lists it, and gives the rest', async () => {
    const bytes = Buffer.from(zipSync({ 'a.ts': strToU8('damaged'), 'b.ts': strToU8('whole') }, { level: 0 }));
    bytes[bytes.indexOf('damaged')] += 1;
    const skipped = [{ path: 'a.ts', reason: 'unreadable' }];
    expect(await readPicked(archiveOf(bytes))).toMatchObject({ paths: ['b.ts'], skipped });
  });

  test.each([
    ['a ZIP cut short', () => run('git', 'archive', '--format=zip', 'HEAD').subarray(0, -200)],
    ['a tar.gz cut short', () => run('git', 'archive', '--format=tar.gz', 'HEAD').subarray(0, -200)],
    ['a tar cut short', () => run('git', 'archive', '--format=tar', 'HEAD').subarray(0, 20_000)],
    ['a web page', () => '<!doctype html>'.repeat(100)],
    ['a line of text', () => 'Not found'],
    ['an empty file', () => ''],
  ])('that is %s is refused', async (_, make) => {
    await expect(readPicked(archiveOf(make()))).rejects.toMatchObject({ code: 'bad_archive' });
  });

  test('that expands past the limit is refused by its directory alone', async () => {
    const bytes = Buffer.from(zipOf({ 'a.ts': 'a' }));
    const sizeAt = bytes.indexOf('PK\x01\x02') + 24;
    bytes.writeUInt32LE(LIMITS.archiveBytes + 1, sizeAt);
    await expect(readPicked(archiveOf(bytes))).rejects.toThrow('expands to more than 2 GB');
  });
});
