/** Facts of a file that has no grammar. */
import type { Definition } from '../model/facts';
import { noLinks, type FileFacts } from '../model/links';
import { firstSentence } from './notes';
import { passagesOf } from './passages';
import { Source } from './source';

interface Heading {
  name: string;
  level: number;
  line: number;
  /** The first line after it and its underline. */
  bodyLine: number;
}

const MAX_HEADING_LENGTH = 200;

/** Images, anchors and link targets. The group holds a link's text. */
const HEADING_MARKUP = /!\[[^\]]*\]\([^)]*\)|\[([^[\]]*)\]\([^)]*\)|\{#[\w-]+\}|<\/?a\b[^>]*>/g;

function plainHeading(text: string): string {
  return (
    text
      .replace(HEADING_MARKUP, '$1')
      .replace(/`|\*\*/g, '')
      .trim() || text
  );
}

function* markdownHeadings(source: Source): Generator<Heading> {
  // Front matter ends as a fence does.
  let fence = /^---\s*\n(?:.*\r?\n){1,200}?---/.test(source.text) ? '---' : '';
  for (let line = fence ? 2 : 1; line <= source.lineCount; line++) {
    const text = source.line(line).trimEnd();
    if (fence !== '') {
      if (text.trimStart().startsWith(fence)) fence = '';
      continue;
    }
    fence = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(text.slice(0, MAX_HEADING_LENGTH))?.[1] ?? '';
    if (fence !== '' || text.length > MAX_HEADING_LENGTH) continue;
    const marked = /^ {0,3}(#{1,6})\s+(.+?)(?:\s+#+)?$/.exec(text);
    if (marked) {
      yield { name: plainHeading(marked[2]), level: marked[1].length, line, bodyLine: line + 1 };
    } else if (/^[\p{L}\p{N}`]/u.test(text) && line < source.lineCount && (line === 1 || source.isBlank(line - 1))) {
      const underline = /^(=|-)\1+\s*$/.exec(source.line(line + 1));
      if (underline) yield { name: plainHeading(text), level: underline[1] === '=' ? 1 : 2, line, bodyLine: line + 2 };
    }
  }
}

function* restructuredHeadings(source: Source): Generator<Heading> {
  const ADORNMENT = /^([-=~^"'`#*+])\1{2,}\s*$/;
  const levels: string[] = [];
  for (let line = 1; line < source.lineCount; line++) {
    const underline = ADORNMENT.exec(source.line(line + 1));
    const name = underline ? source.line(line).trim() : '';
    if (!underline || name === '' || name.length > underline[0].length || ADORNMENT.test(name)) continue;
    if (!levels.includes(underline[1])) levels.push(underline[1]);
    yield { name, level: levels.indexOf(underline[1]), line, bodyLine: line + 2 };
  }
}

const HEADINGS = new Map([
  ['markdown', markdownHeadings],
  ['rst', restructuredHeadings],
]);

function sectionsOf(source: Source, headings: Iterable<Heading>): Definition[] {
  const sections: Definition[] = [];
  const open: { index: number; level: number }[] = [];
  for (const { name, level, line, bodyLine } of headings) {
    while (open.length > 0 && open.at(-1)!.level >= level) sections[open.pop()!.index].endLine = line - 1;
    const body = source.text.slice(source.lineStarts[bodyLine - 1]).trimStart();
    const summary = /^\p{L}/u.test(body) ? firstSentence(body) : '';
    const parent = open.at(-1)?.index ?? -1;
    open.push({ index: sections.length, level });
    sections.push({
      name,
      owner: '',
      kind: 'heading',
      line,
      startLine: line,
      endLine: source.lineCount,
      parent,
      summary,
    });
  }
  return sections;
}

export function extractPlain(language: string, text: string, isProse: boolean): FileFacts {
  const source = new Source(text);
  const definitions = sectionsOf(source, HEADINGS.get(language)?.(source) ?? []);
  return {
    definitions,
    passages: passagesOf(source, definitions),
    docs: isProse && text !== '' ? [0, text.length] : [],
    strings: [],
    partial: false,
    links: noLinks(),
  };
}
