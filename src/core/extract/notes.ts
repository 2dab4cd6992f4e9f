/** Comments, docstrings, attributes and strings: what surrounds the code. */
import { firstWhere } from '../model/sorted';
import { bySpan, type Marks } from './marks';
import type { Source, Span } from './source';

const COMMENT_MARKS =
  /^\s*(?:\/\*+!?|\/\/[/!]?|\*+(?!\/)|#+:?|--+(?: ?[|^])?|\{- ?\|?|(?:@(?:type)?doc )?(?:~[sS]|[rub]*)(?:"""|''')|["'])|(?:\*+\/|"""|'''|-\})\s*$/g;
/** The tags of C# and Javadoc. The groups hold what they refer to. */
const MARKUP =
  /<\/?(?:summary|remarks|para|p|c|code|b|i|em|inheritdoc ?\/)>|<(?:see|(?:type)?paramref) \w+="(?:\w:)?([^"]*)" ?\/>|\{@\w+ #?([^{}]*)\}|^[@\\]brief\b/g;
const DIRECTIVE = /^(?:@|go:|eslint|prettier|nolint|noqa|type:|#|[-=*/]{3,})/;
const MAX_SUMMARY_LENGTH = 200;
const MIN_STRING_LENGTH = 3 + '""'.length;

function plainLine(line: string): string {
  const unquoted = /^(?:@(?:type)?doc )?"([^"]+)"$/.exec(line)?.[1] ?? line;
  return unquoted.replace(COMMENT_MARKS, '').trimStart().replace(MARKUP, '$1$2').trim();
}

export function firstSentence(comment: string): string {
  let paragraph = '';
  for (const raw of comment.slice(0, 4 * MAX_SUMMARY_LENGTH).split('\n')) {
    const line = plainLine(raw);
    if (line !== '' && !DIRECTIVE.test(line)) paragraph += paragraph === '' ? line : ` ${line}`;
    else if (paragraph !== '') break;
    const stop = paragraph.search(/(?<!\b[ei]\.[ge])[.!?。](?:\s|$)/);
    if (stop >= 0) return paragraph.slice(0, Math.min(stop + 1, MAX_SUMMARY_LENGTH));
  }
  return paragraph.slice(0, MAX_SUMMARY_LENGTH);
}

export function summaryOf({ original }: Source, { start, end }: Span): string {
  return firstSentence(original.slice(start, end));
}

/** The index of the first of some ordered spans that starts at or after an offset. */
export function firstFrom(spans: readonly Span[], offset: number): number {
  return firstWhere(0, spans.length, (index) => spans[index].start >= offset);
}

export interface Preamble {
  startLine: number;
  summary: string;
  attributes: Span[];
}

/** Finds the comments and attributes that lead up to a definition. */
export function preambleFinder(source: Source, marks: Marks): (definition: Span, name: Span) => Preamble {
  const notes = marks.comments.concat(marks.attributes).sort(bySpan);
  const isAttribute = new Set(marks.attributes);
  return (definition, name) => {
    let startLine = source.lineAt(definition.start);
    let comment: Span | undefined;
    const attributes: Span[] = [];
    for (let index = firstFrom(notes, name.start) - 1; index >= 0; index--) {
      const note = notes[index];
      // Some styles leave a blank line below a doc block. One that opens the file is about the file.
      const mayStandApart = !comment && note.start > 0 && source.text.startsWith('/**', note.start);
      if (source.lineAt(note.end - 1) < startLine - (mayStandApart ? 2 : 1)) break;
      const line = source.lineAt(note.start);
      const leadsLine = source.skipSpace(source.lineStarts[line - 1], note.start) === note.start;
      const isInHead = note.start >= definition.start || isAttribute.has(notes[index - 1]);
      if (!leadsLine && !(isAttribute.has(note) && isInHead)) break;
      // Something else may stand between the note and the definition, on the note's own line.
      if (line < startLine && source.lineAt(source.skipTrivia(note.end, definition.start)) < startLine) {
        if (!isAttribute.has(notes[index + 1])) break;
      }
      startLine = Math.min(startLine, line);
      if (isAttribute.has(note)) attributes.push(note);
      else comment = { start: note.start, end: comment?.end ?? note.end };
    }
    return { startLine, summary: comment ? summaryOf(source, comment) : '', attributes };
  };
}

/** The outermost spans, as `Outline` keeps them. */
export function docsAndStrings(marks: Marks): { docs: number[]; strings: number[] } {
  const docs: number[] = [];
  for (const { start, end } of marks.comments.concat(marks.docstrings).sort(bySpan)) {
    if (start >= (docs.at(-1) ?? 0)) docs.push(start, end);
  }
  const strings: number[] = [];
  let doc = 0;
  for (const { start, end } of marks.strings) {
    if (end - start < MIN_STRING_LENGTH || start < (strings.at(-1) ?? 0)) continue;
    while (doc < docs.length && docs[doc + 1] <= start) doc += 2;
    if (doc === docs.length || docs[doc] >= end) strings.push(start, end);
  }
  return { docs, strings };
}
