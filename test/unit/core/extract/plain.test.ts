import { expect, test } from 'vitest';
import { extractPlain } from '../../../../src/core/extract/plain';
import { describeDefinition } from '../../../support/facts';

const headingsIn = (language, lines) =>
  extractPlain(language, lines.join('\n'), true).definitions.map(describeDefinition);

test('Markdown headings nest, and front matter and fences hold none', () => {
  const lines = [
    ...['---', '# a comment', 'title: Guide', '---'],
    ...['# Guide {#top}', 'Read this first. Then go on.', '', '## Using [`run`](./run.md) ##'],
    ...['```sh', '# a comment', '```', '', 'Limits', '------', '#hashtag', '# Index'],
  ];
  expect(headingsIn('markdown', lines)).toEqual([
    '5-15 heading Guide: Read this first.',
    '8-12 heading Using run',
    '13-15 heading Limits',
    '16-16 heading Index',
  ]);
});

test('a rule on the first line is no front matter', () => {
  expect(headingsIn('markdown', ['---', '# Guide'])).toEqual(['2-2 heading Guide']);
});

test('Markdown splits at its headings', () => {
  const section = (name) => `## ${name}\n${'Words.\n'.repeat(14)}`;
  expect(extractPlain('markdown', section('One') + section('Two'), true).passages).toEqual([
    { startLine: 1, endLine: 15, definition: 0 },
    { startLine: 16, endLine: 30, definition: 1 },
  ]);
});

test('reStructuredText takes its levels from the order of its underlines', () => {
  const lines = ['Guide', '~~~~~', '', 'Start here.', '', 'Part', '====', '', 'Not a title', '---', '', 'Next', '~~~~'];
  expect(headingsIn('rst', lines)).toEqual([
    '1-11 heading Guide: Start here.',
    '6-11 heading Part: Not a title',
    '12-13 heading Next',
  ]);
});

test('other text is cut at blank lines, and only prose counts as docs', () => {
  const text = `${'key: value\n'.repeat(34)}\n${'key: value\n'.repeat(45)}`;
  const facts = extractPlain('yaml', text, false);
  expect(facts).toMatchObject({ definitions: [], docs: [], partial: false });
  expect(facts.passages.map(({ endLine }) => endLine)).toEqual([35, 80]);
  expect(extractPlain('text', 'Words.', true).docs).toEqual([0, 6]);
});
