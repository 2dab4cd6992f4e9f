/** A grammar cannot expand macros or choose branches. Blanking what it cannot read keeps every offset and line. */

export function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}

/** Each alternative also matches when it is left open, so that no text is scanned twice. */
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\.{1,9}?)'/g;

/** The text of a language in the style of C, with blank comments and strings of only quotes. Line splices stay. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) => {
    const lines = found.split('\\\n');
    return lines.map((line) => (found[0] === '/' ? blank(line) : line.replace(/./g, '"'))).join('\\\n');
  });
}

export type Range = [start: number, end: number];

/** The ranges may overlap, and come in any order. */
export function blankRanges(text: string, ranges: readonly Range[]): string {
  let result = '';
  for (const [start, end] of ranges.toSorted((first, second) => first[0] - second[0])) {
    result += text.slice(result.length, start);
    result += blank(text.slice(result.length, end));
  }
  return result + text.slice(result.length);
}
