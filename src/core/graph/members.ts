/** Finds a member of a value: its own, one that a method assigns, or one that it inherits. */
import { isData, isType } from '../extract/kinds';
import { append } from '../model/lists';
import type { Imports } from './imports';
import { type Program } from './program';
import type { Tables } from './tables';
import { EXTERNAL, isNode, MAX_DEPTH, UNKNOWN, type Deferred, type Module, type Value } from './values';

/** Members of a standard collection that give one of its elements, and those that give the same elements again. */
const TAKES_ELEMENT = /^(?:get(?:_mut)?|pop(?:left)?|shift|at|find(?:Last)?|first|last|next|peek|remove|setdefault)$/;
const KEEPS_ELEMENTS = /^(?:filter|slice|concat|values|items|entries|copy|sort|toSorted|reverse|toReversed|splice)$/;
const MAX_VISITS = 2000;

/** What members need from the evaluation of chains. */
interface Evaluation {
  imports: Imports;
  force(deferred: Deferred): Value;
  valueOf(node: number): Value;
  hold(field: number, value: Value): void;
}

export class Members {
  readonly supertypes = new Map<number, Deferred[]>();
  private readonly fields = new Map<number, Map<string, Deferred[]>>();
  private readonly inheritance = new Map<number, Map<string, Value | undefined>>();
  private isSettled = false;
  private depth = 0;
  private visits = 0;

  constructor(
    private readonly program: Program,
    private readonly tables: Tables,
    private readonly evaluation: Evaluation,
  ) {}

  addSupertype(type: number, supertype: Deferred): void {
    append(this.supertypes, type, supertype);
  }

  addField(type: number, name: string, value: Deferred): void {
    if (!this.fields.has(type)) this.fields.set(type, new Map());
    append(this.fields.get(type)!, name, value);
  }

  /** Says that every type has all of its members, so that what is found from now on may be remembered. */
  settle(): void {
    this.isSettled = true;
  }

  hasFields(type: number): boolean {
    return this.fields.has(type);
  }

  supertypesOf(type: number): Value[] {
    const supertypes: Value[] = [];
    for (const variant of this.tables.variantsOf(type) ?? [type]) {
      for (const deferred of this.supertypes.get(variant) ?? []) supertypes.push(this.evaluation.force(deferred));
    }
    return supertypes;
  }

  /** Undefined when it is known not to have the member. */
  of(value: Value, name: string): Value | undefined {
    if (value === UNKNOWN || value === EXTERNAL) return value;
    if (this.depth > MAX_DEPTH || ++this.visits > MAX_VISITS) return UNKNOWN;
    if (this.depth++ === 0) this.visits = 0;
    let found: Value | undefined;
    if (typeof value === 'number') found = this.memberOfNode(value, name);
    else if (value.is === 'module') found = this.memberOfModule(value, name);
    else if (value.is === 'instance') found = this.memberOfNode(value.type, name);
    else if (value.is === 'super') found = this.inherited(value.type, name);
    else if (value.is === 'collection') {
      found = TAKES_ELEMENT.test(name)
        ? value
        : KEEPS_ELEMENTS.test(name)
          ? { is: 'collection', element: value }
          : EXTERNAL;
    }
    this.depth--;
    return found;
  }

  /** Each group of namesakes is searched once for a name, however its members derive from each other. */
  private inherited(type: number, name: string): Value | undefined {
    const group = this.tables.variantsOf(type)?.[0] ?? type;
    if (!this.supertypes.has(type) && !this.tables.variantsOf(type)) return undefined;
    if (!this.inheritance.has(group)) this.inheritance.set(group, new Map());
    const known = this.inheritance.get(group)!;
    if (known.has(name)) return known.get(name);
    known.set(name, undefined);
    const found = this.searchSupertypes(type, name);
    if (this.isSettled) known.set(name, found);
    else known.delete(name);
    return found;
  }

  private searchSupertypes(type: number, name: string): Value | undefined {
    let outside: Value | undefined;
    const embeds = this.program.spec(type).implicitInterfaces;
    for (const supertype of this.supertypesOf(type)) {
      // An embedded type is also a field of its own name.
      if (embeds && isNode(supertype) && this.program.names[supertype] === name) return supertype;
      const found = this.of(supertype, name);
      if (found === UNKNOWN || found === EXTERNAL || (typeof found === 'object' && found.is === 'module'))
        outside ??= EXTERNAL;
      else if (found !== undefined) return found;
    }
    return outside;
  }

  private ownMember(node: number, name: string): Value | undefined {
    const defined = this.tables.members.get(node)?.get(name);
    const assigned = this.fields.get(node)?.get(name);
    if (!assigned || (defined !== undefined && this.program.chain(defined, 'value').length > 1)) return defined;
    if (defined !== undefined && !isData(this.program.kinds[defined])) return defined;
    const value = assigned
      .map((deferred) => this.evaluation.force(deferred))
      .find((found) => found !== UNKNOWN && found !== EXTERNAL);
    if (defined === undefined) return value ?? this.evaluation.force(assigned[0]);
    if (value !== undefined) this.evaluation.hold(defined, value);
    return defined;
  }

  private memberOfNode(node: number, name: string): Value | undefined {
    const variants = this.tables.variantsOf(node);
    let found = this.ownMember(node, name);
    for (let index = 0; variants && found === undefined && index < variants.length; index++) {
      found = this.ownMember(variants[index], name);
    }
    if (found !== undefined) return found;
    const kind = this.program.kinds[node];
    const inherited = isData(kind) ? undefined : this.inherited(node, name);
    if (inherited !== undefined && inherited !== EXTERNAL) return inherited;
    if (kind === 'module' || (isType(kind) && this.program.chain(node, 'value') === '')) return inherited;
    // A function that is asked for a member is a property, or is called without parentheses.
    return this.of(this.evaluation.valueOf(node), name) ?? inherited;
  }

  private memberOfModule(module: Module, name: string): Value | undefined {
    const found = this.evaluation.imports.offered(module, name);
    if (found !== undefined && found !== UNKNOWN) return found;
    return this.evaluation.imports.submodule(module, name) ?? (module.files.length === 0 ? EXTERNAL : undefined);
  }
}
