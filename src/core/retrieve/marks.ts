/** Where matches stand in the text of a result. */
import type { Mark } from '../model/results';
import { countBelow } from '../model/sorted';
import { lineStartsOf } from '../text/lines';
import { partsOf } from '../text/parts';
import { stemOf, termsOf } from '../text/terms';
import { findWords } from '../text/words';

/** Gives what has one of some terms, as pairs of offsets, within those of a text's words that are known to hold one. */
export function wordMarker(terms: ReadonlySet<string>): (text: string, words: readonly number[]) => number[] {
  const known = new Map<string, number[]>();

  function rangesIn(word: string): number[] {
    if (terms.has(termsOf(word).at(-1)!)) return [0, word.length];
    const ranges: number[] = [];
    const folded = word.toLowerCase();
    let reached = 0;
    for (const part of partsOf(word)) {
      const start = folded.indexOf(part, reached);
      if (start < 0) continue;
      // Parts of a script without spaces overlap.
      reached = start + 1;
      if (!terms.has(stemOf(part))) continue;
      if (ranges.length > 0 && start <= ranges.at(-1)! + 1) ranges[ranges.length - 1] = start + part.length;
      else ranges.push(start, start + part.length);
    }
    return ranges;
  }

  return (text, words) => {
    const ranges: number[] = [];
    const { starts, ends } = findWords(text);
    for (const position of words) {
      const word = text.slice(starts[position], ends[position]);
      if (!known.has(word)) known.set(word, rangesIn(word));
      for (const offset of known.get(word)!) ranges.push(starts[position] + offset);
    }
    return ranges;
  };
}

/** Ascending and apart, each within one line. `text` starts at `firstLine`. */
export function marksOf(text: string, firstLine: number, ranges: readonly number[]): Mark[] {
  const starts = lineStartsOf(text).slice(0, -1);
  const pairs = Array.from({ length: ranges.length / 2 }, (_, pair) => [ranges[2 * pair], ranges[2 * pair + 1]]);
  const marks: Mark[] = [];
  for (const [from, to] of pairs.sort(([left], [right]) => left - right)) {
    const row = countBelow(starts, from + 1) - 1;
    const lineEnd = (starts[row + 1] ?? text.length + 1) - 1;
    const mark = { line: firstLine + row, start: from - starts[row], end: Math.min(to, lineEnd) - starts[row] };
    const last = marks.at(-1);
    if (last?.line === mark.line && mark.start <= last.end) last.end = Math.max(last.end, mark.end);
    else if (mark.end > mark.start) marks.push(mark);
  }
  return marks;
}
