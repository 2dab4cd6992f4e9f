/** Sorts the matches of a language's query by what they mark. `spec.ts` describes the captures. */
import { DEFINITION_KINDS, type DefinitionKind } from '../model/facts';
import type { Span } from './source';

export interface Capture extends Span {
  name: string;
}

export interface Match {
  pattern: number;
  captures: Capture[];
}

const ROLES = [
  ...(['extension', 'definition', 'scope', 'import', 'export', 'namespace', 'local', 'field', 'return'] as const),
  ...(['supertype', 'call', 'comment', 'docstring', 'attribute', 'string', 'ignore'] as const),
];

type Role = (typeof ROLES)[number];

export interface Mark extends Span {
  role: Role;
  /** Orders marks of the same span, so that what encloses comes first. */
  rank: number;
  kind: DefinitionKind;
  name?: Span;
  alias?: Span;
  owner?: Span;
  type?: Span;
  value?: Span;
  element?: Span;
  receiver?: Span;
  /** The name of what is imported or exported, where the text does not spell it. */
  member?: string;
}

export interface Marks {
  /** In source order, with outer marks before inner ones. */
  code: Mark[];
  comments: Span[];
  docstrings: Span[];
  attributes: Span[];
  strings: Span[];
}

const PATTERNS_PER_ROLE = 1024;
const MEANINGS = new Map<string, { role: Role; rank: number; kind: DefinitionKind }>();
for (const [index, role] of ROLES.entries()) {
  const rank = index * PATTERNS_PER_ROLE;
  MEANINGS.set(role, { role, rank, kind: 'function' });
  if (role === 'export') MEANINGS.set('export.default', { role, rank, kind: 'function' });
  if (role === 'definition') for (const kind of DEFINITION_KINDS) MEANINGS.set(`${role}.${kind}`, { role, rank, kind });
}

export function bySpan(first: Span, second: Span): number {
  return first.start - second.start || second.end - first.end;
}

function addDetail(mark: Mark, capture: Capture): void {
  if (capture.name === 'type') mark.type = capture;
  else if (capture.name === 'value') mark.value = capture;
  else if (capture.name === 'owner') mark.owner = capture;
  else if (capture.name === 'element') mark.element = capture;
  else if (capture.name === 'receiver') mark.receiver = capture;
  else if (capture.name === 'import.alias') mark.alias = capture;
  else if (capture.name === 'import.all') mark.member = '*';
  else if (capture.name === 'export.default') mark.member = 'default';
  else if (capture.name === 'import.default') [mark.member, mark.alias] = ['default', capture];
}

function addCode(marks: Mark[], { pattern, captures }: Match, main: Capture, name?: Span): void {
  const { role, rank, kind } = MEANINGS.get(main.name)!;
  // Every field is set, so that all marks have one shape.
  const mark: Mark = {
    start: main.start,
    end: main.end,
    role,
    rank: rank + pattern,
    kind,
    name,
    alias: undefined,
    owner: undefined,
    type: undefined,
    value: undefined,
    element: undefined,
    receiver: undefined,
    member: undefined,
  };
  for (const capture of captures) addDetail(mark, capture);
  marks.push(mark);
}

/** Keeps one mark for each defined name: that of the earliest pattern, with the details of all. */
function mergeDefinitions(definitions: Mark[]): Mark[] {
  const merged: Mark[] = [];
  definitions.sort((first, second) => first.name!.start - second.name!.start || first.rank - second.rank);
  for (const mark of definitions) {
    const kept = merged.at(-1);
    if (kept?.name!.start !== mark.name!.start) {
      merged.push(mark);
      continue;
    }
    kept.owner ??= mark.owner;
    if (kept.kind !== mark.kind && kept.value) continue;
    kept.type ??= mark.type;
    if (kept.kind === mark.kind) kept.value ??= mark.value;
  }
  return merged;
}

function withoutCallsIn(ignored: readonly Span[], marks: Mark[]): Mark[] {
  let next = 0;
  let ignoredEnd = 0;
  return marks.filter(({ role, start }) => {
    while (ignored[next]?.start <= start) ignoredEnd = Math.max(ignoredEnd, ignored[next++].end);
    return role !== 'call' || start >= ignoredEnd;
  });
}

export function collectMarks(matches: readonly Match[]): Marks {
  const marks: Marks = { code: [], comments: [], docstrings: [], attributes: [], strings: [] };
  const definitions: Mark[] = [];
  const ignored: Span[] = [];
  for (const match of matches) {
    for (const capture of match.captures) {
      const role = MEANINGS.get(capture.name)?.role;
      if (role === undefined || capture.end <= capture.start) continue;
      if (role === 'string') marks.strings.push(capture);
      else if (role === 'comment') marks.comments.push(capture);
      else if (role === 'docstring') marks.docstrings.push(capture);
      else if (role === 'attribute') marks.attributes.push(capture);
      else if (role === 'ignore') ignored.push(capture);
      else if (role === 'definition') {
        for (const name of match.captures) {
          if (name.name === 'name' && name.end > name.start) addCode(definitions, match, capture, name);
        }
      } else {
        const name = role === 'import' ? match.captures.find(({ name }) => name === 'import.name') : undefined;
        addCode(marks.code, match, capture, name);
      }
    }
  }
  marks.code = marks.code.concat(mergeDefinitions(definitions));
  marks.code.sort((first, second) => bySpan(first, second) || first.rank - second.rank);
  if (ignored.length > 0) marks.code = withoutCallsIn(ignored.sort(bySpan), marks.code);
  for (const spans of [marks.comments, marks.docstrings, marks.attributes, marks.strings]) spans.sort(bySpan);
  return marks;
}
