/** The first walk over a file's marks: its definitions, its imports, and the scopes with their names. */
import type { Definition, DefinitionKind } from '../model/facts';
import { STEP, type Handler, type Import } from '../model/links';
import { mayRegister, registrationBy, registrationOf } from './handlers';
import { isCallable, isData, isType } from './kinds';
import type { Mark, Marks } from './marks';
import { firstFrom, preambleFinder, summaryOf } from './notes';
import type { Scope, Scopes } from './scopes';
import type { Span } from './source';

export interface Defined {
  mark: Mark;
  /** The scope that it stands in, and the one that it opens. */
  outer: Scope;
  inner: Scope;
  /** The block or receiver that names its owner. */
  owner: Span | undefined;
}

export interface Structure {
  definitions: Definition[];
  /** Goes with `definitions`. */
  defined: Defined[];
  imports: Import[];
  /** The scope of each mark. */
  places: Scope[];
  /** Names that the top level binds without defining them. */
  aliases: string[];
  handlers: (Omit<Handler, 'chain'> & { span: Span; scope: Scope })[];
  attributed: Handler[];
  /** In the order of their starts, from the file's own. */
  opened: Scope[];
  /** Goes with `imports`: where each one's member is named, or -1. */
  importOffsets: number[];
}

const MAX_NAME_LENGTH = 200;
const QUOTES = /^["'`<]|["'`>]$/g;

/** Without the marks of `"name"`, of Ruby's `:name` and of Rust's `r#name`, and without backticks. */
function plainName(text: string): string {
  const marked = /^(?:(["'`])(.+)\1$|:(?=\w)|r#)/.exec(text);
  return (marked ? (marked[2] ?? text.slice(marked[0].length)) : text).slice(0, MAX_NAME_LENGTH);
}

function lastNameIn(text: string): string {
  return /([\p{L}\p{N}_$]+)[^\p{L}\p{N}_$]*$/u.exec(text.slice(0, MAX_NAME_LENGTH).replace(/[<[].*/s, ''))?.[1] ?? '';
}

class StructureWalk implements Structure {
  readonly definitions: Definition[] = [];
  readonly defined: Defined[] = [];
  readonly imports: Import[] = [];
  readonly places: Scope[] = [];
  readonly aliases: string[] = [];
  readonly handlers: Structure['handlers'] = [];
  readonly attributed: Handler[] = [];
  private readonly top: Scope = {
    start: 0,
    end: Infinity,
    parent: undefined,
    definition: -1,
    isLocal: false,
    self: undefined,
    names: undefined,
  };
  readonly opened = [this.top];
  readonly importOffsets: number[] = [];
  private scope = this.top;
  private readonly extensions = new Map<Scope, Span>();
  private readonly preambleOf;
  private readonly importMarks;

  constructor(
    private readonly scopes: Scopes,
    private readonly marks: Marks,
  ) {
    this.preambleOf = preambleFinder(scopes.source, marks);
    this.importMarks = marks.code.filter((mark) => mark.role === 'import');
    for (const mark of marks.code) this.visit(mark);
  }

  private visit(mark: Mark): void {
    while (this.scope.end <= mark.start) this.scope = this.scope.parent!;
    // `a, b int` is two definitions with one span.
    const previous = this.defined.at(-1);
    if (mark.role === 'definition' && previous?.inner === this.scope && previous.mark.start === mark.start) {
      if (previous.mark.end === mark.end) this.scope = previous.outer;
    }
    this.places.push(this.scope);
    if (mark.role === 'definition') this.addDefinition(mark);
    else if (mark.role === 'scope') this.addScope(mark);
    else if (mark.role === 'import') this.addImport(mark);
    else if (mark.role === 'local') this.addLocal(mark, mark);
    else if (mark.role === 'call') this.addRegistration(mark);
    else if (mark.role === 'extension' && mark.owner) {
      this.open(mark, this.scope.definition, this.scope.isLocal, { owner: mark.owner, scope: this.scope });
      this.extensions.set(this.scope, mark.owner);
    }
  }

  private open(mark: Span, definition: number, isLocal: boolean, self: Scope['self']): Scope {
    this.scope = { start: mark.start, end: mark.end, parent: this.scope, definition, isLocal, self, names: undefined };
    this.opened.push(this.scope);
    return this.scope;
  }

  private addScope(mark: Mark): void {
    const { source, anchors } = this.scopes;
    const current = this.defined[this.scope.definition];
    // The closure in `const f = () => {}` is the function itself.
    if (current?.inner === this.scope && current.mark.end === mark.end && this.scope.isLocal) return;
    const handler = this.handlers.at(-1);
    if (handler?.span.start !== mark.start || anchors.has(mark.start)) {
      this.open(mark, this.scope.definition, true, this.scope.self);
      return;
    }
    const line = source.lineAt(mark.start);
    this.define(
      mark,
      { name: handler.label, owner: '', kind: 'function', line, startLine: line, summary: '' },
      undefined,
    );
  }

  private addRegistration(mark: Mark): void {
    const { source } = this.scopes;
    if (!mayRegister(source, mark.end)) return;
    const name = lastNameIn(source.text.slice(Math.max(mark.start, mark.end - 40), mark.end));
    const found = registrationBy(source, name, mark.end);
    if (found) this.handlers.push({ kind: found.kind, label: found.label, span: found, scope: this.scope });
  }

  private addLocal(mark: Mark, pattern: Span): void {
    const names = this.scopes.declare(this.scope, pattern, mark);
    if (this.scope === this.top && mark.value) this.aliases.push(...names);
  }

  private addImport(mark: Mark): void {
    const { source, spec, anchors } = this.scopes;
    const text = source.slice(mark);
    for (const span of [mark, mark.name, mark.alias]) if (span) source.claim(span);
    anchors.set(mark.start, STEP.module + this.imports.length);
    if (spec.readImport) {
      let offset = 0;
      for (const row of spec.readImport(text)) {
        offset = row.name ? text.indexOf(row.name, Math.max(offset, text.indexOf(row.source) + row.source.length)) : -1;
        this.imports.push(row);
        this.importOffsets.push(offset < 0 ? -1 : mark.start + offset);
      }
      return;
    }
    this.importOffsets.push(mark.member === 'default' ? mark.alias!.start : (mark.name?.start ?? -1));
    const name = mark.member ?? (mark.name ? source.slice(mark.name) : '');
    this.imports.push({ source: text.replace(QUOTES, ''), name, alias: mark.alias ? source.slice(mark.alias) : '' });
  }

  /** Whether a variable only names a module, as in `const a = require('a')`. */
  private isImportAlias({ value }: Mark): boolean {
    if (!value) return false;
    const imported = this.importMarks[firstFrom(this.importMarks, value.start)];
    return (
      imported?.end < value.end && /^[\w\s]+\(\s*$/.test(this.scopes.source.text.slice(value.start, imported.start))
    );
  }

  private kindOf(mark: Mark, name: string, isMember: boolean): DefinitionKind {
    if (isData(mark.kind) && mark.kind !== 'constant') return isMember ? 'field' : mark.kind;
    if (mark.kind !== 'function' && mark.kind !== 'method') return mark.kind;
    if (isMember && this.scopes.spec.constructors?.includes(name)) return 'constructor';
    return isMember ? 'method' : mark.kind;
  }

  private addDefinition(mark: Mark): void {
    const { source } = this.scopes;
    const outer = this.scope;
    const nameSpan = mark.name!;
    source.claim(nameSpan);
    if (isData(mark.kind) && (outer.isLocal || this.isImportAlias(mark))) return this.addLocal(mark, nameSpan);
    const name = plainName(source.slice(nameSpan));
    const owner = mark.owner ?? this.extensions.get(outer);
    const parent = outer.isLocal ? undefined : this.definitions[outer.definition];
    const kind = this.kindOf(mark, name, owner !== undefined || (parent !== undefined && isType(parent.kind)));
    if (this.scopes.spec.clauses && this.addClause(mark, name)) return;
    const line = source.lineAt(nameSpan.start);
    // What stands above a line is about the outermost definition on it.
    const { startLine, summary, attributes } =
      this.definitions[outer.definition]?.line === line
        ? { startLine: line, summary: '', attributes: [] }
        : this.preambleOf(mark, nameSpan);
    const chain = STEP.definition + this.definitions.length;
    if (outer.isLocal && !owner && kind !== 'method') this.scopes.define(outer, name, chain);
    for (const attribute of attributes) {
      const registration = isCallable(kind) ? registrationOf(source, attribute, name) : undefined;
      if (registration) this.attributed.push({ ...registration, chain });
    }
    const ownerName = owner ? lastNameIn(source.slice(owner).replace(/\.prototype$/, '')) : (parent?.name ?? '');
    this.define(mark, { name, owner: ownerName, kind, line, startLine, summary }, owner);
  }

  private addClause(mark: Mark, name: string): boolean {
    const index = this.defined.findLastIndex(({ outer }) => outer.end >= this.scope.end);
    const sibling = this.definitions[index];
    if (sibling?.name !== name || this.defined[index].outer !== this.scope || !isCallable(sibling.kind)) return false;
    sibling.endLine = this.scopes.source.lineAt(mark.end - 1);
    this.open(mark, index, true, this.scope.self);
    return true;
  }

  private define(mark: Mark, head: Omit<Definition, 'endLine' | 'parent'>, owner: Span | undefined): void {
    const { source, anchors } = this.scopes;
    const { name, kind, line, startLine, summary } = head;
    const outer = this.scope;
    const index = this.definitions.length;
    const endLine = Math.max(source.lineAt(mark.end - 1), line);
    this.definitions.push({
      name,
      owner: head.owner,
      kind,
      line,
      startLine,
      endLine,
      parent: outer.definition,
      summary,
    });
    let { self } = outer;
    if (isType(kind)) self = STEP.definition + index;
    else if (owner) self = { owner, scope: outer };
    else if (kind === 'method' && !outer.isLocal && outer.definition >= 0) self = STEP.definition + outer.definition;
    // A capitalised function that speaks of `this` is a class in the old style.
    else if (kind === 'function' && /^[A-Z]/.test(name)) self ??= STEP.definition + index;
    if (mark.name?.start !== mark.start && !mark.owner) anchors.set(mark.start, STEP.definition + index);
    this.defined.push({ mark, outer, inner: this.open(mark, index, isCallable(kind), self), owner });
  }

  /** A docstring belongs to the innermost definition around it. */
  addDocstrings(): void {
    const spans = this.defined.map(({ mark }) => mark);
    for (const docstring of this.marks.docstrings) {
      let index = firstFrom(spans, docstring.start) - 1;
      while (index >= 0 && spans[index].end < docstring.end) index = this.definitions[index].parent;
      if (index >= 0) this.definitions[index].summary = summaryOf(this.scopes.source, docstring);
    }
  }
}

export function structureOf(scopes: Scopes, marks: Marks): Structure {
  const walk = new StructureWalk(scopes, marks);
  walk.addDocstrings();
  return walk;
}
