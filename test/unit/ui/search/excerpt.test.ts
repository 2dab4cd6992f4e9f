import { expect, test } from 'vitest';
import { runsOf } from '../../../../src/ui/code/pieces';
import { bestLine, excerptOf, hiddenMatches } from '../../../../src/ui/search/excerpt';

function passageOf(lines, word, more = {}) {
  const marks = lines.flatMap((text, index) =>
    [...text.matchAll(word)].map((match) => ({
      line: 10 + index,
      start: match.index,
      end: match.index + match[0].length,
    })),
  );
  return { start_line: 10, end_line: 9 + lines.length, content: lines.join('\n'), marks, ...more };
}

function shown(passage, everyMatch = false) {
  return excerptOf(passage, 60, everyMatch).map((line) => {
    return `${line.number} ${passage.content.slice(line.offset + line.from, line.offset + line.to)}`;
  });
}

test('shows the definition and the marked lines, without their shared indentation', () => {
  const lines = ['  def pay():', '    a', '    b', '    c', '    refund(order)', '    d', '    e'];
  const passage = passageOf(lines, /refund/g, { symbol: { line: 10 } });
  expect(shown(passage)).toEqual(['10 def pay():', '14   refund(order)', '15   d']);
});

test('opens at the line with the most different words', () => {
  expect(bestLine(passageOf(['order order order', 'refund order'], /refund|order/g))).toBe(11);
});

test('a whole identifier counts for more than two of its parts', () => {
  const lines = ['type of error', 'ERR_INVALID_MEDIA_TYPE'];
  expect(bestLine(passageOf(lines, /ERR_\w+|type|error/g))).toBe(11);
});

test('a passage found by meaning shows its start', () => {
  expect(shown(passageOf(['a\r', 'b\r', 'c\r', 'd\r'], /none/g))).toEqual(['10 a', '11 b', '12 c']);
});

test('exact matches that are folded away are counted, and all show when unfolded', () => {
  const passage = passageOf(Array(5).fill('hit'), /hit/g, { match_lines: [10, 11, 12, 13, 14] });
  expect(hiddenMatches(passage)).toBe(2);
  expect(shown(passage, true)).toHaveLength(5);
});

test('a very long line is cut around its match', () => {
  const [line] = shown(passageOf([`${'x'.repeat(50_000)} needle ${'y'.repeat(50_000)}`], /needle/g));
  expect(line).toContain('x needle y');
  expect(line.length).toBeLessThan(250);
  expect(line.indexOf('needle')).toBeLessThan(60);
});

test('a mark that spans two colours is one run', () => {
  const colours = [{ from: 0, to: 3, colour: 'keyword' }];
  expect(runsOf('let name', { from: 1, to: 8 }, colours, [{ from: 2, to: 5 }])).toEqual([
    { marked: false, pieces: [{ text: 'e', colour: 'keyword' }] },
    { marked: true, pieces: [{ text: 't', colour: 'keyword' }, { text: ' n' }] },
    { marked: false, pieces: [{ text: 'ame' }] },
  ]);
});
