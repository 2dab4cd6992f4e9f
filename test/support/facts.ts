import { REFERENCE } from '../../src/core/model/links';

/** As in `9-12 method Cart.total@10: Adds it up.`, where 10 is the line of its name if that is not its first. */
export function describeDefinition({ startLine, endLine, line, kind, owner, name, summary }) {
  const head = `${startLine}-${endLine} ${kind} ${owner ? `${owner}.` : ''}${name}`;
  return head + (line === startLine ? '' : `@${line}`) + (summary ? `: ${summary}` : '');
}

export function textsOf(text: string, offsets: number[]): string[] {
  return offsets.flatMap((start, index) => (index % 2 === 0 ? [text.slice(start, offsets[index + 1])] : []));
}

/** The facts of a file, in a form that can be checked against its text by eye. */
export function describeFacts(text: string, { definitions, docs, strings, links }) {
  const lines = text.split('\n');
  const nameAt = ({ line, column }) => /^[\w$'?]*/.exec(lines[line - 1].slice(column))![0];
  return {
    definitions: definitions.map(describeDefinition),
    docs: textsOf(text, docs).map((doc) => doc.replace(/\s+/g, ' ').trim()),
    strings: textsOf(text, strings),
    imports: links.imports.map(({ source, name, alias }) => source + (name && ` ${name}`) + (alias && ` as ${alias}`)),
    calls: links.references.filter(({ kind }) => kind === REFERENCE.call).map((call) => `${call.line} ${nameAt(call)}`),
  };
}
