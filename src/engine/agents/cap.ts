/** Brings an answer within a size by shortening its largest lists and texts, so that it stays whole JSON. */
import { fileRef } from '../../core/model/refs';

export const MOST_CHARACTERS = 32_000;
/** Room for the note that tells of the cut. */
const NOTE_CHARACTERS = 600;

type Holder = Record<string, unknown>;

const sizeOf = (value: unknown) => JSON.stringify(value).length;

/** The list of several items, or else the text, that is reached by always entering the largest field. */
function heaviest(holder: Holder): { holder: Holder; field: string } {
  const sizes = Object.entries(holder).map(([field, value]) => ({ field, value, size: sizeOf(value) }));
  const { field, value } = sizes.reduce((largest, each) => (each.size > largest.size ? each : largest));
  const isCuttable = typeof value === 'string' || (Array.isArray(value) && value.length > 1);
  return isCuttable ? { holder, field } : heaviest(value as Holder);
}

/** No step takes more than half, so that several large fields share the loss. */
function shorten(value: string | unknown[], excess: number): string | unknown[] {
  const length = Math.max(Math.floor(value.length * Math.max(1 - excess / sizeOf(value), 0.5)), 1);
  if (typeof value !== 'string') return value.slice(0, length);
  const lineEnd = value.lastIndexOf('\n', length - 1);
  return value.slice(0, lineEnd > 0 ? lineEnd : length).toWellFormed();
}

/** Tells a reader where the text now ends, and how to go on. */
function resumeReading(answer: Holder): string {
  const { path, start_line, end_line, content } = answer as Record<'path' | 'content', string> & Record<string, number>;
  const lastLine = start_line + content.split('\n').length - 1;
  answer.end_line = lastLine;
  const cause = lastLine === start_line ? `Line ${lastLine} may be cut short. ` : '';
  return lastLine < end_line ? `${cause}Read on with ${fileRef(path, lastLine + 1, end_line)}` : cause.trim();
}

/** Changes `answer`. `offset` is the call's own, for a tool that pages. */
export function cap(tool: string, answer: Holder, offset: number | undefined): Holder {
  const fields = new Set<string>();
  let shortList: unknown[] | undefined;
  const room = sizeOf(answer) > MOST_CHARACTERS ? MOST_CHARACTERS - NOTE_CHARACTERS : MOST_CHARACTERS;
  for (let size = sizeOf(answer); size > room; size = sizeOf(answer)) {
    const { holder, field } = heaviest(answer);
    const shorter = shorten(holder[field] as string | unknown[], size - room);
    holder[field] = shorter;
    fields.add(field);
    if (holder === answer && Array.isArray(shorter) && field !== 'definitions') shortList = shorter;
  }
  if (fields.size === 0) return answer;

  let remedy = 'Ask for less, or for one part of it.';
  if (tool === 'read') remedy = resumeReading(answer);
  else if (offset !== undefined && shortList) remedy = `Call again with offset ${offset + shortList.length}.`;
  const cut = `The answer passed ${MOST_CHARACTERS} characters, so it lacks the end of: ${[...fields].join(', ')}.`;
  return { ...answer, truncated: true, cut: `${cut} ${remedy}` };
}
