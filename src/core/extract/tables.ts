/** A table of numbers yields no fact, but is the slowest text to parse. */

const NUMBER = String.raw`-?\d[\w.]*`;
const NUMBERS = String.raw`${NUMBER}(?:[,:] *${NUMBER})*`;
const ITEM = String.raw`(?:${NUMBER}|\{ ?${NUMBERS} ?\})`;
/** A line of whole items, each with its comma. A comment may follow. */
const ROW = String.raw`\n[ \t]*${ITEM}(?:[,:] *${ITEM})*,[ \t]*(?:// .*)?(?=\n)`;
/** Shorter runs may be the arguments of a call, whose number matters. */
const TABLE = new RegExp(`(${ROW})((?:${ROW}){4,1000})`, 'g');
const BEFORE_COMMENT = /\n[^\n/]+/g;

/** Blanks all but the first row of each table, which leaves a valid list. Every offset and comment stays. */
export function withoutTables(text: string): string {
  return text.replace(TABLE, (_table, first: string, rest: string) => {
    return first + rest.replace(BEFORE_COMMENT, (row) => '\n'.padEnd(row.length));
  });
}
