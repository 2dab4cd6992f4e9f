/** Evaluates chains: by scope, then by import, then by the declared or constructed type of each receiver. */
import { isCallable, isData, isType } from '../extract/kinds';
import { STEP } from '../model/links';
import { rowsOf } from '../model/table';
import { EVIDENCE } from './graph';
import { Imports } from './imports';
import { Members } from './members';
import { NONE } from './nodes';
import type { Program } from './program';
import { Tables, type Purpose } from './tables';
import { EXTERNAL, isNode, MAX_DEPTH, nodeOf, UNKNOWN, type Deferred, type Value } from './values';

function stepEnd(chain: string, start: number): number {
  const dot = chain.indexOf('.', start);
  return dot < 0 ? chain.length : dot;
}

export class Resolver {
  readonly tables: Tables;
  readonly imports: Imports;
  readonly members: Members;
  /** How the last step of the last chain was found. */
  evidence: number = EVIDENCE.scope;
  private readonly held: (Value | undefined)[];
  private depth = 0;

  constructor(readonly program: Program) {
    this.tables = new Tables(program);
    this.imports = new Imports(program, this.tables, this);
    this.members = new Members(program, this.tables, this);
    this.held = new Array(program.count);
    for (const node of this.tables.detached) {
      const owner = this.ownerNamed(program.chain(node, 'owner'), program.parents[node]);
      if (owner >= 0) this.tables.addMember(owner, node);
      else if (program.spec(node).implicitSelf) this.tables.addAtTop(node);
    }
    for (const file of program.files.keys()) this.addBindings(file);
    // What was found while types were still gaining members may be incomplete.
    this.held.fill(undefined);
    this.members.settle();
    this.imports = new Imports(program, this.tables, this);
  }

  /** The outermost node in which every chain means what it does in this one. */
  scopeOf(node: number): number {
    const { program, tables } = this;
    const { implicitSelf } = program.spec(node);
    for (; !program.isFile(node) && program.kinds[node] !== 'module'; node = program.parents[node]) {
      const isDetached = tables.owners[node] !== NONE && tables.owners[node] !== program.parents[node];
      if (implicitSelf && (isDetached || isType(program.kinds[node]))) break;
    }
    return node;
  }

  /** `from` is the node in which the chain stands. */
  evaluate(chain: string, from: number, isCall = false, arity = -1): Value {
    if (chain === '' || this.depth > MAX_DEPTH) return UNKNOWN;
    this.depth++;
    let end = stepEnd(chain, 0);
    let step = chain.slice(0, end);
    let value = this.root(step, from);
    let { evidence } = this;
    while (value !== UNKNOWN && value !== EXTERNAL) {
      const isLast = end === chain.length;
      if (isNode(value) && this.tables.variantsOf(value) && step[0] !== STEP.definition) {
        const wantsCall = isLast ? isCall : chain[end + 1] === STEP.call;
        const purpose: Purpose = { isCall: wantsCall, arity: isLast ? arity : -1, file: this.program.fileOf[from] };
        value = this.tables.choose(value, purpose);
      }
      if (isLast) break;
      const start = end + 1;
      end = stepEnd(chain, start);
      step = chain.slice(start, end);
      evidence = typeof value === 'object' && value.is === 'module' ? EVIDENCE.import : EVIDENCE.type;
      value = this.apply(value, step);
    }
    this.depth--;
    this.evidence = evidence;
    return value;
  }

  force(deferred: Deferred): Value {
    if (deferred.value === undefined) {
      deferred.value = UNKNOWN;
      deferred.value = this.evaluate(deferred.chain, deferred.from);
    }
    return deferred.value;
  }

  /** What a variable holds, a function returns or an alias stands for. */
  valueOf(node: number, result = 0): Value {
    if (result > 0) return this.evaluate(this.program.chain(node, 'value').split(',')[result] ?? '', node);
    if (this.held[node] === undefined) {
      this.held[node] = UNKNOWN;
      this.held[node] = this.evaluate(this.program.chain(node, 'value').split(',', 1)[0], node);
    }
    return this.held[node];
  }

  /** Gives a field that declares no type the value that a method assigns to it. */
  hold(field: number, value: Value): void {
    this.held[field] = value;
  }

  /** Looks through variables and fields, to what they hold. */
  settle(value: Value): Value {
    for (let hops = 0; isNode(value) && isData(this.program.kinds[value]); hops++) {
      value = hops < MAX_DEPTH ? this.valueOf(value) : UNKNOWN;
    }
    return value;
  }

  private root(name: string, from: number): Value {
    const { program, imports } = this;
    const file = program.fileOf[from];
    this.evidence = EVIDENCE.scope;
    if (name === STEP.unknown) return UNKNOWN;
    if (name === STEP.builtin) return EXTERNAL;
    const isNumbered = name[1] <= '9' && name[1] >= '0';
    if (isNumbered && name[0] === STEP.definition) return program.starts[file] + 1 + Number(name.slice(1));
    if (name === program.spec(from).outerModule && program.kinds[from] === 'module' && !program.isFile(from)) {
      return program.isFile(program.parents[from]) ? imports.whole(file) : program.parents[from];
    }
    const enclosed = this.inEnclosing(name, from);
    const own = enclosed ?? this.tables.tops[file]!.get(name);
    this.evidence = EVIDENCE.scope;
    if (enclosed !== undefined || (isNode(own) && program.fileOf[own] === file)) return own!;
    const imported =
      isNumbered && name[0] === STEP.module ? imports.value(file, Number(name.slice(1))) : imports.imported(file, name);
    if (imported === undefined && own !== undefined) return own;
    const found = imported ?? imports.viaWildcard(file, name) ?? imports.exported(file, name);
    this.evidence = EVIDENCE.import;
    // A path such as `crate::a::f` needs no import, except where a name must be bound to be used.
    const { separator, hoists } = program.spec(from);
    return found ?? (separator && !hoists ? imports.module(name, file) : EXTERNAL);
  }

  private inEnclosing(name: string, from: number): Value | undefined {
    const { program, tables } = this;
    const { implicitSelf } = program.spec(from);
    for (let node = from; !program.isFile(node); node = program.parents[node]) {
      const kind = program.kinds[node];
      if (kind !== 'module' && !implicitSelf) continue;
      const holder = kind === 'module' || isType(kind) ? node : tables.owners[node];
      if (holder === NONE || (holder !== node && holder === program.parents[node])) continue;
      const found = this.members.of(holder, name);
      // In a constructor's class, the class's name means the class.
      const isConstructor = isNode(found) && program.names[found] === program.names[holder];
      // So does the name of a field such as C#'s `Prices Prices`, whose type could not be found otherwise.
      if (isNode(found) && program.chain(found, 'value') === `${name}.${STEP.instance}`) continue;
      if (found !== undefined && found !== UNKNOWN && found !== EXTERNAL && !isConstructor) return found;
    }
  }

  private apply(value: Value, step: string): Value {
    if (step[0] === STEP.call) return this.resultOf(value, Number(step.slice(1)), 0);
    if (step === STEP.instance) return this.instanceOf(value);
    if (step === STEP.collection) return { is: 'collection', element: this.instanceOf(value) };
    if (step === STEP.element) return this.elementOf(value, 0);
    if (step === STEP.supertype) return nodeOf(value) < 0 ? UNKNOWN : { is: 'super', type: nodeOf(value) };
    return this.members.of(value, step) ?? UNKNOWN;
  }

  private instanceOf(value: Value): Value {
    return isNode(value) && isType(this.program.kinds[value]) ? { is: 'instance', type: value } : value;
  }

  /** What is called when a value is: for a module, what it exports as a whole. */
  callee(value: Value): Value {
    const settled = this.settle(value);
    if (typeof settled !== 'object' || settled.is !== 'module') return settled;
    if (settled.files.length === 0) return EXTERNAL;
    return this.settle(this.imports.offered(settled, 'default') ?? UNKNOWN);
  }

  private resultOf(called: Value, result: number, hops: number): Value {
    const { program, tables } = this;
    const value = this.callee(called);
    if (typeof value === 'object') {
      if (value.is === 'collection') return result === 0 ? value.element : UNKNOWN;
      if (value.is !== 'instance' || hops > MAX_DEPTH) return UNKNOWN;
      return program.chain(value.type, 'value') === ''
        ? value
        : this.resultOf(this.valueOf(value.type), result, hops + 1);
    }
    if (value < 0) return value;
    if (!isCallable(program.kinds[value])) return { is: 'instance', type: value };
    const owner = tables.owners[value];
    if (program.kinds[value] === 'constructor' && owner !== NONE) return { is: 'instance', type: owner };
    const isOldClass = tables.members.has(value) || this.members.hasFields(value);
    return isOldClass && /^[A-Z]/.test(program.names[value])
      ? { is: 'instance', type: value }
      : this.valueOf(value, result);
  }

  private elementOf(collection: Value, hops: number): Value {
    const value = this.settle(collection);
    if (typeof value === 'object' && value.is === 'collection') return value.element;
    const node = nodeOf(value);
    if (node < 0 || hops > MAX_DEPTH) return UNKNOWN;
    // Brackets after a generic type or function hold its type arguments.
    if (value === node && (isType(this.program.kinds[node]) || this.program.kinds[node] === 'function')) return node;
    return this.elementOf(this.valueOf(node), hops + 1);
  }

  private ownerNamed(chain: string, from: number): number {
    const owner = this.evaluate(chain, from);
    const settled = isNode(owner) && !this.tables.members.has(owner) ? this.settle(owner) : owner;
    return isNode(settled) ? settled : nodeOf(owner);
  }

  private addBindings(file: number): void {
    const { links, slot } = this.program.files[file];
    const first = this.program.starts[file];
    for (const { owner, name, value } of rowsOf(links.bindings, slot)) {
      const type = owner === '' ? NONE : this.ownerNamed(owner, first);
      if (type < 0) continue;
      const isHere = this.program.fileOf[type] === file;
      if (name === STEP.supertype) {
        this.members.addSupertype(type, { chain: value, from: isHere ? this.program.parents[type] : first });
        continue;
      }
      this.members.addField(type, name, { chain: value, from: isHere ? type : first });
    }
  }
}
