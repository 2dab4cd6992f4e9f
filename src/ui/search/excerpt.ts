/** Chooses the few lines of a passage that show why it was found. */
import { groupBy } from '../../core/model/lists';
import type { Mark, PassageResult } from '../../core/model/results';

const FEWEST_LINES = 3;
const MOST_MARKED_LINES = 3;
/** In characters of a match. */
const DEFINITION_WORTH = 12;
const LONGEST_LINE = 240;
/** So many columns of a match must be in sight, or its line is shown from further on. */
const LEAST_OF_MATCH = 16;

export interface ExcerptLine {
  number: number;
  /** The columns to show. Indentation that all lines share is left out, and so is most of a very long line. */
  from: number;
  to: number;
  /** The offset of column 0 in the passage's content. */
  offset: number;
  marks: Mark[];
  cutBefore: boolean;
}

function linesOf(passage: PassageResult): string[] {
  return (passage.content ?? '').split('\n');
}

/** The marked lines, best first: exact matches, then by how much their different words spell. */
function rankLines(passage: PassageResult): number[] {
  if (passage.match_lines?.length) return passage.match_lines;
  const lines = linesOf(passage);
  const words = new Map<number, Set<string>>();
  for (const { line, start, end } of passage.marks ?? []) {
    const word = lines[line - passage.start_line]?.slice(start, end).toLowerCase();
    if (word) words.set(line, (words.get(line) ?? new Set<string>()).add(word));
  }
  const worths = Array.from(words, ([line, found]) => {
    return { line, worth: [...found].join('').length + (line === passage.symbol?.line ? DEFINITION_WORTH : 0) };
  });
  return worths.sort((first, second) => second.worth - first.worth || first.line - second.line).map(({ line }) => line);
}

function definitionLine({ symbol, start_line, end_line }: PassageResult): number | undefined {
  return symbol && symbol.line >= start_line && symbol.line <= end_line ? symbol.line : undefined;
}

/** Where opening the passage leads. */
export function bestLine(passage: PassageResult): number {
  return rankLines(passage)[0] ?? definitionLine(passage) ?? passage.start_line;
}

/** How many lines with an exact match the short excerpt leaves out. */
export function hiddenMatches(passage: PassageResult): number {
  if (!passage.match_lines) return 0;
  const shown = chooseLines(passage, linesOf(passage), false);
  return passage.match_lines.filter((line) => !shown.includes(line)).length;
}

function chooseLines(passage: PassageResult, lines: string[], everyMatch: boolean): number[] {
  const hasText = (line: number) => Boolean(lines[line - passage.start_line]?.trim());
  const ranked = rankLines(passage);
  const chosen = new Set(ranked.slice(0, everyMatch ? undefined : MOST_MARKED_LINES));
  const definition = definitionLine(passage);
  if (definition && !passage.match_lines?.length) chosen.add(definition);

  const [best = definition ?? passage.start_line] = ranked;
  chosen.add(best);
  for (const neighbour of [best + 1, best - 1, best + 2, best + 3]) {
    if (chosen.size < FEWEST_LINES && hasText(neighbour)) chosen.add(neighbour);
  }
  // A gap of one line takes as much room as the line.
  for (const line of [...chosen]) {
    if (chosen.has(line + 2)) chosen.add(line + 1);
  }
  return [...chosen].filter((line) => line - passage.start_line in lines).sort((first, second) => first - second);
}

/** `columns` is how many characters fit on a line. */
export function excerptOf(passage: PassageResult, columns: number, everyMatch = false): ExcerptLine[] {
  const lines = linesOf(passage);
  const numbers = chooseLines(passage, lines, everyMatch);
  const marksByLine = groupBy(passage.marks ?? [], (mark) => mark.line);

  const offsets = [0];
  for (const line of lines) offsets.push(offsets.at(-1)! + line.length + 1);

  let indent = Infinity;
  for (const number of numbers) {
    const firstColumn = lines[number - passage.start_line].search(/\S/);
    if (firstColumn >= 0) indent = Math.min(indent, firstColumn);
    indent = Math.min(indent, marksByLine.get(number)?.[0].start ?? Infinity);
  }

  return numbers.map((number) => {
    const index = number - passage.start_line;
    const { length } = lines[index].replace(/\r$/, '');
    const marks = marksByLine.get(number) ?? [];
    const needed = marks.length > 0 ? Math.min(marks[0].end, marks[0].start + LEAST_OF_MATCH) : 0;
    const cutBefore = needed > indent + columns;
    const from = cutBefore ? Math.max(indent, marks[0].start - Math.floor(columns / 3)) : Math.min(indent, length);
    const to = Math.min(length, from + LONGEST_LINE);
    return { number, from, to, offset: offsets[index], marks, cutBefore };
  });
}
