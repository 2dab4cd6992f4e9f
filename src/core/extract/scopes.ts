/** Replaces the names of locals by what they hold, so that no local has to be stored or resolved later. */
import { STEP } from '../model/links';
import { readExpression, type ExpressionSurroundings } from './expressions';
import type { Mark } from './marks';
import type { Source, Span } from './source';
import type { LanguageSpec } from './spec';
import { extend, instanceOf, readType } from './types';

export interface Scope extends Span {
  parent: Scope | undefined;
  /** The innermost definition around it, or -1. */
  definition: number;
  /** Whether it is a function's body or lies in one. */
  isLocal: boolean;
  /** The mark of the innermost type, extension or method, which says what `self` is. */
  self: { owner: Span; scope: Scope } | string | undefined;
  names: Map<string, Local> | undefined;
}

interface Local {
  visibleFrom: number;
  /** Read when it is first needed. Most locals never are. */
  chain: string | undefined;
  type: Span | undefined;
  value: Span | undefined;
  /** The step that leads from the value to this name. */
  step: string;
  /** The one that it hides in the same scope. */
  earlier: Local | undefined;
}

const COLON = ':'.charCodeAt(0);
const BINDING_PREFIX = /^(?:[\s&*.]|(?:mut|ref|var|val|let)\s)*/;
const ANCHOR = /^[@%]\d+$/;
const MAX_NESTED_READS = 24;

export class Scopes implements ExpressionSurroundings {
  readonly anchors = new Map<number, string>();
  /** What the file defines or imports at its top. */
  readonly topNames = new Set<string>();
  /** The scope in which names are looked up. */
  current!: Scope;
  private readonly builtins: ReadonlySet<string>;
  private nestedReads = 0;

  constructor(
    readonly source: Source,
    readonly spec: LanguageSpec,
  ) {
    this.builtins = new Set(spec.builtins);
  }

  /** Makes a name stand for a chain in all of a scope. */
  define(scope: Scope, name: string, chain: string): void {
    scope.names ??= new Map();
    scope.names.set(name, { visibleFrom: 0, chain, type: undefined, value: undefined, step: '', earlier: undefined });
  }

  /** Declares each name of a pattern such as `a`, `a, b`, `[a, b]` or `{a, b: c}`, and returns them. */
  declare(scope: Scope, pattern: Span, mark: Mark): string[] {
    const { source } = this;
    source.claim(pattern);
    const opening = source.text[pattern.start];
    const isPlain = source.skipName(pattern.start, pattern.end) === pattern.end;
    const parts = isPlain ? [pattern] : source.split('([{'.includes(opening) ? source.inside(pattern.start) : pattern);
    const values = mark.value && parts.length > 1 ? source.split(mark.value) : [];
    const visibleFrom = Math.max(pattern.end, (mark.value ?? mark.element ?? mark.type ?? pattern).end);
    return parts.map((part, index) => {
      let value = mark.value ?? mark.element;
      let step = mark.element ? STEP.element : '';
      let named = part;
      if (opening === '{') {
        named = source.split(part, false, COLON)[1] ?? part;
        const member = this.nameIn(part);
        step = step === '' ? member : `${step}.${member}`;
      } else if (mark.element) {
        // Keys and indexes come before the element.
        if (index < parts.length - 1) value = undefined;
      } else if (values.length > 1) {
        value = values[index];
      } else if (opening === '[') {
        step = STEP.element;
      } else if (index > 0) {
        step = STEP.call + index;
      }
      const name = isPlain ? source.slice(part) : this.nameIn(named);
      scope.names ??= new Map();
      const earlier = scope.names.get(name);
      scope.names.set(name, { visibleFrom, chain: undefined, type: mark.type, value, step, earlier });
      return name;
    });
  }

  meaningOf(name: string, offset: number): string {
    const isSelf = this.spec.self?.includes(name) && this.current.self;
    if (isSelf && !this.current.names?.get(name)?.value) return this.self();
    if (this.spec.super?.includes(name)) return extend(this.self(), STEP.supertype);
    for (let scope: Scope | undefined = this.current; scope; scope = scope.parent) {
      const local = this.visible(scope.names?.get(name), offset);
      if (local) return (local.chain ??= this.read(local, scope));
    }
    return this.isBuiltin(name, offset) ? STEP.builtin : name;
  }

  /** A file can give a predeclared name another meaning. A function called `string` leaves the type as it is. */
  private isBuiltin(name: string, offset: number): boolean {
    if (!this.builtins.has(name)) return false;
    return !this.topNames.has(name) || (/^[a-z]/.test(name) && this.source.text[offset + name.length] !== '(');
  }

  /** Whether a name's chain is that of a definition or an import, and not of a variable's value. */
  isDefined(name: string, chain: string): boolean {
    return ANCHOR.test(chain) && !this.spec.self?.includes(name);
  }

  self(): string {
    const { self } = this.current;
    if (typeof self !== 'object') return self ?? STEP.unknown;
    return this.within(self.scope, () => readType(this, self.owner));
  }

  private nameIn(part: Span): string {
    const start = part.start + BINDING_PREFIX.exec(this.source.slice(part))![0].length;
    return this.source.text.slice(start, this.source.skipName(start, part.end));
  }

  private visible(latest: Local | undefined, offset: number): Local | undefined {
    let local = latest;
    while (local?.earlier && local.visibleFrom > offset) local = local.earlier;
    if (!local || local.visibleFrom <= offset) return local;
    const isOwnValue = offset >= (local.type ?? local.value ?? { start: Infinity }).start;
    return this.spec.hoists && !isOwnValue ? local : undefined;
  }

  private within(scope: Scope, read: () => string): string {
    if (this.nestedReads > MAX_NESTED_READS) return STEP.unknown;
    const { current } = this;
    this.current = scope;
    this.nestedReads++;
    const chain = read();
    this.nestedReads--;
    this.current = current;
    return chain;
  }

  private read(local: Local, scope: Scope): string {
    local.chain = STEP.unknown;
    const { type, value, step, earlier } = local;
    return this.within(scope, () => {
      let chain: string = type ? instanceOf(readType(this, type)) : STEP.unknown;
      if (chain === STEP.unknown && value) chain = readExpression(this, value);
      if (chain === STEP.unknown) return earlier && this.spec.hoists ? this.read(earlier, scope) : chain;
      if (!step.startsWith(STEP.call)) return step === '' ? chain : extend(chain, step);
      return chain.endsWith(STEP.call) ? chain + step.slice(1) : STEP.unknown;
    });
  }
}
