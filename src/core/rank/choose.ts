/** Chooses the passages that stand for a file. */
import type { IndexedFile } from '../index/repo-index';
import type { Span } from '../index/tokens';
import { countBelow } from '../model/sorted';
import { spanAt, type Spans } from '../retrieve/hits';
import type { Evidence } from './evidence';
import { rowHolding } from './passages';

export interface Chosen extends Span {
  /** Its worth beside the file's best passage, from 0 to 1. */
  share: number;
  cosine?: number;
  hasKeywords: boolean;
  matchLines?: number[];
}

/** What a passage's BM25, its cosine and the names that it defines count for. */
export interface Taste {
  keywords: number;
  cosine: number;
  names: number;
}

/** A further passage is worth showing only if it comes near the best. */
const LEAST_SHARE = 0.45;

/** The rows that hold some lines, each with its lines. Where spans nest, a line goes to the innermost. */
export function groupLines({ columns, start, end }: Spans, lines: Uint32Array): Map<number, number[]> {
  const rows = new Uint32Array(lines.length);
  for (let row = start; row < end && columns.startLine[row] <= lines[lines.length - 1]; row++) {
    rows.fill(row, countBelow(lines, columns.startLine[row]), countBelow(lines, columns.endLine[row] + 1));
  }
  const groups = new Map<number, number[]>();
  rows.forEach((row, at) => groups.get(row)?.push(lines[at]) ?? groups.set(row, [lines[at]]));
  return groups;
}

/** A passage can hold several small definitions, of which the one that matched is its symbol. */
function definitionAt({ shard, slot }: IndexedFile, span: Span, line: number): number {
  if (!shard.structure) return -1;
  const { starts, columns } = shard.structure.definitions;
  let found = span.definition;
  for (let row = starts[slot]; row < starts[slot + 1] && columns.startLine[row] <= line; row++) {
    const isOneLine = columns.endLine[row] === columns.line[row] && columns.parent[row] >= 0;
    if (columns.endLine[row] >= line && (!isOneLine || columns.line[row] === line)) found = row - starts[slot];
  }
  return found;
}

/** Best first, and never none. With `lines`, they are the passages that hold those. */
export function choosePassages(evidence: Evidence, taste: Taste, keepsSpans: boolean, lines?: Uint32Array): Chosen[] {
  const { spans, keywords, cosines } = evidence.passages;
  if (spans.end === spans.start) {
    return [{ startLine: 1, endLine: 1, firstToken: 0, endToken: 0, definition: -1, share: 1, hasKeywords: false }];
  }
  const worths = keywords.map((value, at) => taste.keywords * value + taste.cosine * Math.max(cosines?.[at] ?? 0, 0));
  const named = new Map<number, { worth: number; definition: number }>();
  for (const { line, definition, covers, covered, exact, isQualified, group } of evidence.definitions) {
    const row = rowHolding(spans, 'startLine', line);
    const worth = (0.6 * covers * covered + exact * (isQualified ? 2 : 1)) * (group === 'other' ? 0.5 : 1);
    if (worth > (named.get(row)?.worth ?? 0)) named.set(row, { worth, definition });
  }
  for (const [row, { worth }] of named) worths[row - spans.start] += taste.names * worth;
  const { strength, position } = evidence.message;
  worths[rowHolding(spans, 'firstToken', position) - spans.start] += 2 * taste.names * strength;

  const groups = lines && groupLines(spans, lines);
  const best = worths.reduce((top, worth) => Math.max(top, worth), 0);
  const isNear = (at: number) =>
    worths[at] >= LEAST_SHARE * best && (keywords[at] > 0 || worths[at] === best || !taste.keywords);
  const rows = groups
    ? [...groups.keys()]
    : Array.from(worths.keys()).flatMap((at) => ((best > 0 ? isNear(at) : at === 0) ? [at + spans.start] : []));
  rows.sort((left, right) => worths[right - spans.start] - worths[left - spans.start] || left - right);

  return rows.map((row) => {
    const at = row - spans.start;
    const span = spanAt(spans, row);
    const matchLines = groups?.get(row);
    const matched = matchLines ? definitionAt(evidence.file, span, matchLines[0]) : named.get(row)?.definition;
    return {
      ...span,
      definition: keepsSpans ? span.definition : (matched ?? span.definition),
      share: best > 0 ? worths[at] / best : 1,
      cosine: cosines?.[at],
      hasKeywords: keywords[at] > 0 || matchLines !== undefined,
      matchLines,
    };
  });
}
