import { expect, test } from 'vitest';
import { treeRows } from '../../../../src/ui/files/tree';

const PATHS = ['b10.md', 'b2.md', 'src/main/java/App.java', 'src/main/java/util/Text.java', 'lib/a.c', 'lib2/a.c'];

function drawn(isOpen) {
  return treeRows(PATHS, isOpen).map((row) => ' '.repeat(row.depth) + row.name);
}

test('folders come first, numbers sort by value, and a chain of folders is one row', () => {
  expect(drawn(() => false)).toEqual(['lib', 'lib2', 'src/main/java', 'b2.md', 'b10.md']);
});

test('an open folder shows what it holds', () => {
  const rows = drawn((folder) => folder.startsWith('src/'));
  expect(rows.slice(2, 6)).toEqual(['src/main/java', ' util', '  Text.java', ' App.java']);
});
