/** Turns what each file says about other code into edges. */
import { isCallable, isData, isType } from '../extract/kinds';
import { TRAITS } from '../index/traits';
import { REFERENCE, STEP } from '../model/links';
import { rowsOf, stringAt } from '../model/table';
import { EdgeList } from './edges';
import { EVIDENCE, RELATION, type Handled, type Resolved } from './graph';
import { guesser } from './guesses';
import { addHierarchy } from './hierarchy';
import { NONE } from './nodes';
import type { Program } from './program';
import { Resolver } from './resolver';
import { EXTERNAL, isNode, nodeOf, type Value } from './values';

interface Site {
  from: number;
  line: number;
  column: number;
  chain: string;
  arity: number;
  evidence: number;
}

/** What a chain stood for when it was last evaluated. A file repeats most of its chains. */
interface Meaning {
  scope: number;
  isCall: boolean;
  arity: number;
  chain: string;
  value: Value;
  evidence: number;
}

const MAX_COUNT = 0xffff;

class Linker {
  readonly edges = new EdgeList();
  readonly unresolved: Uint16Array;
  readonly sizes: Uint16Array;
  readonly resolver: Resolver;

  private readonly guess;

  constructor(private readonly program: Program) {
    this.resolver = new Resolver(program);
    this.unresolved = new Uint16Array(program.count);
    this.sizes = new Uint16Array(program.count);
    this.guess = guesser(program);
  }

  linkReferences(file: number): void {
    const { program, resolver, edges } = this;
    const { links, slot } = program.files[file];
    const { columns, starts, strings } = links.references;
    const meanings = new Map<number, Meaning>();
    for (let row = starts[slot]; row < starts[slot + 1]; row++) {
      const from = program.starts[file] + 1 + columns.from[row];
      const kind = columns.kind[row];
      const isCall = kind === REFERENCE.call;
      const arity = columns.arity[row];
      const scope = resolver.scopeOf(
        kind === REFERENCE.supertype && !program.isFile(from) ? program.parents[from] : from,
      );
      let meaning = meanings.get(columns.chain[row]);
      if (meaning?.scope !== scope || meaning.isCall !== isCall || meaning.arity !== arity) {
        const chain = stringAt(strings, columns.chain[row]);
        const value = resolver.evaluate(chain, scope, isCall, arity);
        meaning = { scope, isCall, arity, chain, value, evidence: resolver.evidence };
        meanings.set(columns.chain[row], meaning);
      }
      if (this.sizes[from] < MAX_COUNT) this.sizes[from]++;

      const { chain, value, evidence } = meaning;
      const line = columns.line[row];
      const column = columns.column[row];
      if (value === EXTERNAL) continue;
      if (isCall) this.linkCall({ from, line, column, chain, arity, evidence }, value);
      else if (isNode(value) && value !== from) {
        const isImport = chain[0] === STEP.module && program.isFile(from);
        edges.add(from, value, isImport ? RELATION.imports : RELATION.uses, evidence, line, column);
      }
    }
  }

  /** An import of a whole package is left out: what the file takes from it has edges of its own. */
  linkImports(file: number): void {
    const { program, resolver } = this;
    const linked = new Set([file]);
    for (const [index, { source }] of resolver.imports.of(file).rows.entries()) {
      const brought = resolver.imports.value(file, index);
      const isModule = typeof brought === 'object' && brought.is === 'module' && brought.files.length > 0;
      const { files } = isModule ? brought : resolver.imports.module(source, file);
      const isPackage = files.length !== 1 || program.files[file].spec!.sees === 'namespace';
      const target = !isPackage ? files[0] : isNode(brought) ? program.fileOf[brought] : file;
      if (linked.has(target)) continue;
      linked.add(target);
      this.edges.add(program.starts[file], program.starts[target], RELATION.imports, EVIDENCE.import, 1);
    }
  }

  linkSupertypes(): void {
    const { program, resolver } = this;
    for (const [type, supertypes] of resolver.members.supertypes) {
      for (const deferred of supertypes) {
        const supertype = nodeOf(resolver.force(deferred));
        if (supertype < 0 || supertype === type) continue;
        this.edges.add(type, supertype, RELATION.extends, EVIDENCE.type, program.line(type));
      }
    }
  }

  handlersOf(file: number): Handled[] {
    const { program, resolver } = this;
    const { links, slot } = program.files[file];
    return rowsOf(links.handlers, slot).flatMap(({ kind, label, chain }) => {
      const node = resolver.callee(resolver.evaluate(chain, program.starts[file], true));
      return isNode(node) && isCallable(program.kinds[node]) ? [{ node, kind, label }] : [];
    });
  }

  private add({ from, evidence, line, column }: Site, target: number, relation: number): void {
    this.edges.add(from, target, relation, evidence, line, column);
  }

  /** Whether a variable is set by a call, as in `memo(…)`, and is not merely another name for something. */
  private isWrapped(variable: number): boolean {
    return this.program.chain(variable, 'value').endsWith(STEP.call);
  }

  private constructorOf(type: Value, { arity, from }: Site): number {
    const { program, resolver } = this;
    const node = typeof type === 'object' && type.is === 'super' ? type.type : nodeOf(type);
    for (const name of program.spec(node).constructors ?? [program.names[node]]) {
      const found = resolver.members.of(type, name);
      if (!isNode(found) || !isCallable(program.kinds[found])) continue;
      return resolver.tables.choose(found, { isCall: true, arity, file: program.fileOf[from] });
    }
    return NONE;
  }

  private linkCall(site: Site, named: Value): void {
    const { program, resolver } = this;
    const callee = resolver.callee(named);
    const isVariable = isNode(named) && isData(program.kinds[named]);
    if (isNode(callee) && isCallable(program.kinds[callee])) {
      this.add(site, callee, RELATION.calls);
      if (isVariable) this.add(site, named, RELATION.uses);
    } else if (isNode(callee) && isType(program.kinds[callee])) {
      const constructor = this.constructorOf(callee, site);
      const isConversion = constructor === NONE && program.kinds[callee] !== 'class';
      this.add(site, callee, constructor === NONE && !isConversion ? RELATION.calls : RELATION.uses);
      if (constructor !== NONE) this.add(site, constructor, RELATION.calls);
    } else if (typeof callee === 'object' && callee.is === 'super') {
      const constructor = this.constructorOf(callee, site);
      if (constructor !== NONE) this.add(site, constructor, RELATION.calls);
    } else if (isVariable) {
      // It holds a function that was made at run time, such as a wrapped one or a callback.
      this.add(site, named, callee === EXTERNAL && !this.isWrapped(named) ? RELATION.uses : RELATION.calls);
    } else if (callee !== EXTERNAL && !site.chain.startsWith(STEP.builtin)) {
      if (typeof callee === 'object' && callee.is === 'collection' && !site.chain.startsWith(STEP.unknown)) return;
      const guess = this.guess(site.chain, site.from);
      if (guess !== NONE) this.add({ ...site, evidence: EVIDENCE.name }, guess, RELATION.calls);
      else if (this.unresolved[site.from] < MAX_COUNT) this.unresolved[site.from]++;
    }
  }
}

export function resolve(program: Program): Resolved {
  const linker = new Linker(program);
  const isPublic = new Uint8Array(program.count);
  const handlers: Handled[][] = [];
  for (const [file, { spec, traits }] of program.files.entries()) {
    if (!spec || traits & TRAITS.minified) continue;
    linker.linkReferences(file);
    linker.linkImports(file);
    handlers.push(linker.handlersOf(file));
    for (let node = program.starts[file] + 1; node < program.starts[file + 1]; node++) {
      isPublic[node] = program.declared(node, 'isPublic');
    }
    for (const deferred of linker.resolver.imports.of(file).exported.values()) {
      const exported = linker.resolver.force(deferred);
      if (isNode(exported) && program.fileOf[exported] === file) isPublic[exported] = 1;
    }
  }
  linker.linkSupertypes();
  addHierarchy(linker.resolver, linker.edges);
  const { unresolved, sizes, edges, resolver } = linker;
  return {
    edges: edges.pack(program.count),
    unresolved,
    sizes,
    owners: resolver.tables.owners,
    isPublic,
    handlers: handlers.flat(),
  };
}
