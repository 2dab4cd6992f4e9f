import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLink, parseLink } from '../../../../src/ui/link/format';

test('a link is readable', () => {
  const link = {
    repo: 'https://git.example/team/shop',
    q: 'refund lang:go',
    file: 'a/b.go',
    lines: { start: 3, end: 9 },
  };
  expect(formatLink(link)).toBe('#repo=https://git.example/team/shop&q=refund+lang:go&file=a/b.go&lines=3-9');
});

test('any text comes back through a URL unchanged', () => {
  const text = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.constant('a&amp;b=+%'),
  );
  const links = fc.record({ repo: text, q: text, file: text, symbol: text, task: text });
  const comesBack = (link) => {
    const { hash } = new URL(formatLink(link), 'https://dowse.example/');
    expect(hash).toBe(formatLink(link));
    expect(parseLink(hash)).toEqual({ link, problems: [] });
  };
  fc.assert(fc.property(links, comesBack), { seed: 1 });
});

test('a link cut at any point is read without throwing, and keeps its whole fields', () => {
  const fragment = formatLink({ repo: 'team/shop', commit: 'a'.repeat(40), mode: 'keyword', q: '计算 "总额"' });
  for (let end = '#repo=team/shop'.length; end <= fragment.length; end++) {
    expect(parseLink(fragment.slice(0, end)).link.repo).toBe('team/shop');
  }
});

test.each(['q=%E8%AE', 'lines=0', 'lines=a-b', 'mode=fast', 'weight=2', 'commit=main'])('%s is reported', (pair) => {
  const { link, problems } = parseLink(`#repo=team/shop&${pair}`);
  expect(link).toEqual({ repo: 'team/shop' });
  expect(problems).toEqual([expect.stringContaining(pair.split('=')[0])]);
});

test('a link sets no token, proxy or model host, and their values are not repeated', () => {
  const { link, problems } = parseLink(
    '#repo=team/shop&token=secret&proxy=secret&model=secret&__proto__=secret&secret',
  );
  expect(link).toEqual({ repo: 'team/shop' });
  expect(problems).toHaveLength(5);
  expect(problems.join()).not.toContain('secret');
});

test('a link survives HTML escaping, and lines as code hosts write them', () => {
  expect(parseLink('#repo=team/shop&amp;lines=L9-L3').link).toEqual({ repo: 'team/shop', lines: { start: 3, end: 9 } });
});

test('a link neither holds a bracket nor ends in a full stop, where Markdown or a chat program would end it', () => {
  expect(formatLink({ q: 'run() fails.' })).toBe('#q=run%28%29+fails%2E');
});
