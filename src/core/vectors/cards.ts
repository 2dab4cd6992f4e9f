/** What the deep model reads. It knows English better than code, so identifiers are spelled out as words. */
import { partsOf } from '../text/parts';
import { namesOfPath } from '../text/paths';
import type { IndexedFile } from '../index/repo-index';
import { ZONES } from '../index/structure';
import { definitionsOf } from '../index/symbols';
import { rowsOf } from '../model/table';
import { wordsOf } from '../text/words';

/** Raise it when the same file would give other texts. Stored vectors record it. */
export const CARDS_VERSION = 1;

/** The model's time grows with these. */
const CARD_LENGTH = 500;
const PASSAGE_LENGTH = 600;
const QUERY_LENGTH = 500;

const OPENING_LENGTH = 200;
const LEGAL = /copyright|licen[cs]e/i;

function spelledOut(text: string, length: number): string {
  return wordsOf(text.slice(0, 4 * length))
    .flatMap(partsOf)
    .join(' ')
    .slice(0, length);
}

/** What the file says of itself: the doc comment of its longest definition, or else the first comment that is no licence. */
function openingOf({ shard, slot }: IndexedFile, text: string, summary: string | undefined): string {
  if (summary) return summary;
  const comments = rowsOf(shard.structure!.regions, slot).filter(({ zone }) => zone === ZONES.docs);
  const opening = comments.find(
    ({ start, end }) => !LEGAL.test(text.slice(Math.max(start - 600, 0), end).slice(0, 1200)),
  );
  return opening ? text.slice(opening.start, opening.end) : '';
}

/** A file in a few lines: its path, what it says of itself, and the names of its largest definitions. */
export function cardOf(file: IndexedFile, text: string, root: string | undefined): string {
  const { name, folders } = namesOfPath(file.path, root);
  const definitions = definitionsOf(file).sort((a, b) => b.endLine - b.line - (a.endLine - a.line));
  const names = new Set(definitions.slice(0, 40).map((definition) => spelledOut(definition.name, CARD_LENGTH)));
  const opening = spelledOut(openingOf(file, text, definitions[0]?.summary), OPENING_LENGTH);
  const lines = [spelledOut(`${folders} ${name}`, CARD_LENGTH), opening, [...names].join(', ')];
  return lines.filter(Boolean).join('. ').slice(0, CARD_LENGTH);
}

/** Each passage, under the name of its file. */
export function passageTexts(file: IndexedFile, text: string, root: string | undefined): string[] {
  const lines = text.split('\n');
  const title = spelledOut(namesOfPath(file.path, root).name, CARD_LENGTH);
  return rowsOf(file.shard.structure!.passages, file.slot).map(
    ({ startLine, endLine }) =>
      `${title}. ${spelledOut(lines.slice(startLine - 1, endLine).join(' '), PASSAGE_LENGTH)}`,
  );
}

export function queryText(query: string): string {
  return spelledOut(query, QUERY_LENGTH);
}
