/** Cuts a file into passages: a definition is one, small neighbours merge, and long ones split. */
import type { Definition, Passage } from '../model/facts';
import { isData } from './kinds';
import type { Source } from './source';

const TARGET_LINES = 40;
const MAX_LINES = 60;
/** A passage shorter than this joins a neighbour, if both fit in the target. */
const SMALL_LINES = 12;

function lengthOf({ startLine, endLine }: Passage): number {
  return endLine - startLine + 1;
}

/** The last line of a window that starts at `startLine`: a blank one near an even share of what is left. */
function cutFrom(source: Source, startLine: number, endLine: number): number {
  const length = endLine - startLine + 1;
  if (length <= MAX_LINES) return endLine;
  const even = startLine + Math.round(length / Math.ceil(length / TARGET_LINES)) - 1;
  for (let distance = 0; distance < SMALL_LINES; distance++) {
    if (source.isBlank(even - distance)) return even - distance;
    if (source.isBlank(even + distance)) return even + distance;
  }
  return even;
}

function piecesOf(source: Source, definitions: readonly Definition[]): Passage[] {
  const pieces: Passage[] = [];
  let next = 1;
  const fillTo = (endLine: number, definition: number) => {
    while (next <= endLine) {
      const cut = cutFrom(source, next, endLine);
      pieces.push({ startLine: next, endLine: cut, definition });
      next = cut + 1;
    }
  };
  /** Long definitions that are being cut at their children. */
  const open: number[] = [];
  const closeBefore = (line: number) => {
    while (open.length > 0 && definitions[open.at(-1)!].endLine < line) {
      fillTo(definitions[open.at(-1)!].endLine, open.pop()!);
    }
  };
  for (const [index, { startLine, endLine, line, kind }] of definitions.entries()) {
    closeBefore(line);
    if (line < next || kind === 'field') continue;
    fillTo(startLine - 1, open.at(-1) ?? -1);
    const hasChildren = definitions[index + 1]?.parent === index;
    if (hasChildren && endLine - startLine >= TARGET_LINES) open.push(index);
    else fillTo(endLine, index);
  }
  closeBefore(Infinity);
  fillTo(source.lineCount, -1);
  return pieces;
}

export function passagesOf(source: Source, definitions: readonly Definition[]): Passage[] {
  /** How much of a claim a piece has to name the passage that it merges into. */
  const weightOf = (piece: Passage) => {
    const definition = definitions[piece.definition];
    if (!definition) return 0;
    const isHead = definition.line >= piece.startLine && definition.line <= piece.endLine;
    if (!isHead) return 0.5;
    return isData(definition.kind) ? lengthOf(piece) / 4 + 0.5 : lengthOf(piece);
  };
  const passages: Passage[] = [];
  let heaviest = 0;
  for (const piece of piecesOf(source, definitions)) {
    const last = passages.at(-1);
    const weight = weightOf(piece);
    const limit = weight < 1 && lengthOf(piece) <= 2 ? MAX_LINES : TARGET_LINES;
    const isSmall = last && Math.min(lengthOf(last), lengthOf(piece)) < SMALL_LINES;
    if (!isSmall || lengthOf(last) + lengthOf(piece) > limit) {
      passages.push({ ...piece });
      heaviest = weight;
      continue;
    }
    last.endLine = piece.endLine;
    if (weight > heaviest) last.definition = piece.definition;
    heaviest = Math.max(heaviest, weight);
  }
  return passages;
}
