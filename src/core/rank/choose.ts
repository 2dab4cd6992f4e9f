/** Chooses the passages that stand for a file. */
import type { IndexedFile } from '../index/repo-index';
import type { Span } from '../index/tokens';
import { countBelow, largestOf } from '../model/sorted';
import type { Wording } from '../query/wording';
import { spanAt, type Spans } from '../retrieve/hits';
import type { Evidence } from './evidence';
import { rowHolding, USUAL_TOKENS } from './passages';

export interface Chosen extends Span {
  /** Its worth beside the file's best passage, from 0 to 1. */
  share: number;
  cosine?: number;
  hasKeywords: boolean;
  matchLines?: number[];
}

/** What each kind of evidence counts for in a passage. */
export interface Taste {
  keywords: number;
  /** What BM25 is multiplied by. Without it, the file's best passage gets 1. */
  keywordScale?: number;
  cosine: number;
  names: number;
  /** As shares of a function's name: that of a type, and that of the function in whose body the passage lies. */
  types: number;
  bodies: number;
  /** The power of its length. */
  length: number;
}

export const PLAIN_TASTE: Taste = { keywords: 0, cosine: 1, names: 0, types: 0, bodies: 0, length: 0 };

/** Who names a symbol wants to see its head. Who describes a change wants the code that does the work. */
export function tasteFor(style: Wording['style']): Taste {
  const words = { keywords: 1, cosine: 1.3 };
  if (style === 'symbol') return { ...words, names: 2, types: 1, bodies: 0, length: 0 };
  return { ...words, names: 0.6, types: style === 'question' ? 0.7 : 0.2, bodies: 0.8, length: 0.12 };
}

const MESSAGE_WORTH = 4;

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

/** The innermost definition around a token. */
function definitionAround({ shard, slot }: IndexedFile, token: number): number | undefined {
  const { starts, columns } = shard.structure!.definitions;
  let found;
  for (let row = starts[slot]; row < starts[slot + 1] && columns.firstToken[row] <= token; row++) {
    if (columns.endToken[row] > token) found = row - starts[slot];
  }
  return found;
}

/** Adds what the file's names and strings say of each passage. Gives the best named definition in each row. */
function addNames(worths: number[], { file, passages: { spans }, definitions, message }: Evidence, taste: Taste) {
  const named = new Map<number, { worth: number; definition: number }>();
  const inherited = worths.map(() => 0);
  for (const { line, lines, definition, covers, covered, exact, isQualified, group } of definitions) {
    const row = rowHolding(spans, 'startLine', line);
    const share = group === 'other' ? 0.5 : group === 'type' ? taste.types : 1;
    const worth = share * (0.6 * covers * covered + exact * (isQualified ? 2 : 1));
    if (worth > (named.get(row)?.worth ?? 0)) named.set(row, { worth, definition });
    const lastRow = group === 'function' ? rowHolding(spans, 'startLine', line + lines - 1) : row;
    for (let at = row + 1 - spans.start; at <= lastRow - spans.start; at++) {
      inherited[at] = Math.max(inherited[at], taste.bodies * worth);
    }
  }
  inherited.forEach(
    (worth, at) => (worths[at] += taste.names * Math.max(worth, named.get(at + spans.start)?.worth ?? 0)),
  );
  if (message.strength === 0) return named;
  const row = rowHolding(spans, 'firstToken', message.position);
  const [worth, definition] = [MESSAGE_WORTH * message.strength, definitionAround(file, message.position)];
  worths[row - spans.start] += taste.names * worth;
  if (definition !== undefined && worth > (named.get(row)?.worth ?? 0)) named.set(row, { worth, definition });
  return named;
}

/** Best first, and never none. With `lines`, they are the passages that hold those. */
export function choosePassages(evidence: Evidence, taste: Taste, keepsSpans: boolean, lines?: Uint32Array): Chosen[] {
  const { spans, keywords, cosines } = evidence.passages;
  if (spans.end === spans.start) {
    return [{ startLine: 1, endLine: 1, firstToken: 0, endToken: 0, definition: -1, share: 1, hasKeywords: false }];
  }
  const { firstToken, endToken } = spans.columns;
  const scale = taste.keywordScale ?? 1 / (evidence.passages.best || 1);
  const worths = keywords.map((value, at) => {
    const worth = taste.keywords * scale * value + taste.cosine * Math.max(cosines?.[at] ?? 0, 0);
    const tokens = endToken[at + spans.start] - firstToken[at + spans.start];
    return worth * ((tokens + 10) / USUAL_TOKENS) ** taste.length;
  });
  const named = addNames(worths, evidence, taste);

  const groups = lines && groupLines(spans, lines);
  const best = largestOf(worths);
  const isNear = (at: number) =>
    worths[at] >= LEAST_SHARE * best && (keywords[at] > 0 || worths[at] === best || !taste.keywords);
  const rows = groups
    ? [...groups.keys()]
    : worths
        .map((_, at) => at + spans.start)
        .filter((row) => (best > 0 ? isNear(row - spans.start) : row === spans.start));
  rows.sort((left, right) => worths[right - spans.start] - worths[left - spans.start] || left - right);

  return rows.map((row) => {
    const at = row - spans.start;
    const span = spanAt(spans, row);
    const matchLines = groups?.get(row);
    const matched = matchLines ? definitionAt(evidence.file, span, matchLines[0]) : named.get(row)?.definition;
    return {
      startLine: span.startLine,
      endLine: span.endLine,
      firstToken: span.firstToken,
      endToken: span.endToken,
      definition: keepsSpans ? span.definition : (matched ?? span.definition),
      share: best > 0 ? worths[at] / best : 1,
      cosine: cosines?.[at],
      hasKeywords: keywords[at] > 0 || matchLines !== undefined,
      matchLines,
    };
  });
}
