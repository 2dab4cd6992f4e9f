/** Runs a pattern over text. A pattern can run for ever, so only a thread that can be stopped calls this. */
import { IntList } from '../model/int-list';
import type { Pattern } from '../query/pattern';

/** Ascending pairs of start and end offsets. */
export type Ranges = ArrayLike<number>;

/** Visits each match that starts within `ranges`. `visit` returns the offset from which to go on. */
function visitMatches(
  regex: RegExp,
  text: string,
  ranges: Ranges | undefined,
  visit: (start: number, end: number) => number,
) {
  // The end of a text that ends its last line is on no line.
  const limit = text.endsWith('\n') || text === '' ? text.length - 1 : text.length;
  let range = 0;
  regex.lastIndex = 0;
  for (let match = regex.exec(text); match && match.index <= limit; match = regex.exec(text)) {
    const { index } = match;
    // One step must clear a whole code point, or a Unicode regex would step back into it.
    const next = index + (text.codePointAt(index)! > 0xffff ? 2 : 1);
    while (ranges && range < ranges.length && ranges[range + 1] <= index) range += 2;
    if (ranges && range >= ranges.length) return;
    const inside = !ranges || ranges[range] <= index;
    regex.lastIndex = Math.max(inside ? visit(index, index + match[0].length) : ranges[range], next);
  }
}

export function compile({ source, flags }: Pattern): RegExp {
  return new RegExp(source, flags);
}

/** For each text, the number of lines on which a match starts, and then those lines. */
export function matchingLines(regex: RegExp, texts: readonly string[], ranges?: readonly Ranges[]): Uint32Array {
  const found = new IntList();
  texts.forEach((text, position) => {
    const countAt = found.length;
    let line = 0;
    let lineEnd = -1;
    found.push(0);
    visitMatches(regex, text, ranges?.[position], (start) => {
      while (lineEnd < start) {
        const next = text.indexOf('\n', lineEnd + 1);
        lineEnd = next < 0 ? text.length : next;
        line++;
      }
      found.push(line);
      return lineEnd + 1;
    });
    if (found.length > countAt + 1) found.view()[countAt] = found.length - countAt - 1;
  });
  return found.view().slice();
}

/** The first matches, as pairs of start and end offsets. */
export function matchingRanges(regex: RegExp, text: string, most: number): number[] {
  const found: number[] = [];
  visitMatches(regex, text, undefined, (start, end) => (found.push(start, end) < 2 * most ? end : text.length + 1));
  return found;
}
