import { expect, test } from 'vitest';
import { Coupling } from '../../../../src/core/history/coupling';
import { touchesOf } from '../../../../src/core/history/lineage';
import { subjectOf } from '../../../../src/core/history/log';

/** Newest first. `+a` adds a file, and `a>b` renames one. */
function logOf(...commits: string[]) {
  const changeOf = (word: string) => {
    const [path, from] = word.replace('+', '').split('>').reverse();
    return { path, from, isAdded: word.startsWith('+') };
  };
  return commits.map((words, at) => ({
    id: `${at}`,
    parents: [],
    time: 0,
    subject: '',
    changes: words.split(' ').map(changeOf),
  }));
}

const filesIn = (today: string, ...commits: string[]) =>
  touchesOf(logOf(...commits), (path) => today.split(' ').includes(path)).map(({ files }) => files.join(' '));

test('a file keeps its commits through renames and swaps, and takes none from an earlier holder of its path', () => {
  expect(filesIn('c x', 'b>c', 'b x', 'a>b', '+a')).toEqual(['c', 'c x', 'c', 'c']);
  expect(filesIn('a b', '+a', 'a>b', 'a')).toEqual(['a', 'b', 'b']);
  expect(filesIn('a b', 'a>b b>a', 'a')).toEqual(['b a', 'b']);
  expect(filesIn('b x', 'a>b', 'b x')).toEqual(['b', 'x']);
});

test('a rename on one branch claims later commits of another, and may be picked twice', () => {
  expect(filesIn('b', 'a', 'a>b', 'a')).toEqual(['b', 'b', 'b']);
  expect(filesIn('b', 'a>b', 'a>b', 'a').at(-1)).toBe('b');
  expect(filesIn('b', 'a', '+a', 'a>b')).toEqual(['b']);
});

test('a changelog that changes with everything does not lead, and nor does a pair that met once', () => {
  const others = Array.from({ length: 20 }, (_, at) => `other${at} changelog`);
  const commits = [
    ...new Array(3).fill('cart cart.test changelog'),
    'cart once changelog',
    'cart changelog',
    ...others,
  ];
  const coupling = new Coupling(touchesOf(logOf(...commits), () => true));
  const partners = coupling.partners(coupling.ofFile('cart'), 'files');
  expect(partners.map(({ key, shared, confidence }) => [key, shared.length, confidence])).toEqual([
    ['cart', 5, 1],
    ['cart.test', 3, 0.6],
    ['once', 1, 0.2],
    ['changelog', 5, 1],
  ]);
});

test('a subject is one line with no address in it', () => {
  expect(subjectOf('\n\nThank <a.b@example.com> for vite@5.1.0\n\nSigned-off-by: Test')).toBe('Thank … for vite@5.1.0');
});
