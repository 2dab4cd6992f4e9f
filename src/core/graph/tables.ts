/** Which definitions go by which name: at the top of each file or package, and inside each type. */
import { isCallable, isContract, isType } from '../extract/kinds';
import { TRAITS } from '../index/traits';
import { NONE } from './nodes';

import type { Program } from './program';

export type NameTable = Map<string, number>;

/** What a name is wanted for. */
export interface Purpose {
  isCall: boolean;
  /** -1 for any. */
  arity: number;
  file: number;
}

/** Generated code can define one name thousands of times. */
const MAX_NAMESAKES = 256;

export class Tables {
  /** For each file: its top-level names, with those of the files that it sees without an import. */
  readonly tops: (NameTable | undefined)[] = [];
  readonly members = new Map<number, NameTable>();
  /** The type or module of each member. */
  readonly owners: Int32Array;
  /** Definitions whose owner is named by a chain, and so cannot be entered until names resolve. */
  readonly detached: number[] = [];
  /** Definitions of one name in one table: overloads, prototypes, partial classes, variants for other systems. */
  private readonly namesakes: (number[] | undefined)[];

  private readonly isRare: boolean[];

  constructor(private readonly program: Program) {
    this.isRare = program.files.map(({ path, spec }) => spec?.isRareVariant?.(path) ?? false);
    this.owners = new Int32Array(program.count).fill(NONE);
    this.namesakes = new Array(program.count);
    const shared = new Map<string, NameTable>();
    for (const [file, { path, spec }] of program.files.entries()) {
      if (!spec) continue;
      const namespace = spec.sees === 'everything' ? '' : program.namespaces[file];
      const place = spec.sees === 'file' ? path : spec.sees === 'folder' ? program.folders[file] : '';
      const key = `${spec.family}\n${place}\n${namespace}`;
      if (!shared.has(key)) shared.set(key, new Map());
      this.tops[file] = shared.get(key);
      this.addFile(file);
    }
  }

  addMember(owner: number, node: number): void {
    if (!this.members.has(owner)) this.members.set(owner, new Map());
    this.owners[node] = owner;
    this.enter(this.members.get(owner)!, node);
  }

  /** For an extension of a type that lies outside the repository, which a bare name can then reach. */
  addAtTop(node: number): void {
    this.enter(this.tops[this.program.fileOf[node]]!, node);
  }

  variantsOf(node: number): number[] | undefined {
    return this.namesakes[node];
  }

  /** The namesake that suits a purpose best. */
  choose(node: number, purpose: Purpose): number {
    const namesakes = this.namesakes[node];
    if (!namesakes) return node;
    let best = node;
    let bestFitness = -Infinity;
    for (const candidate of namesakes) {
      const fitness = this.fitness(candidate, purpose);
      if (fitness > bestFitness) [best, bestFitness] = [candidate, fitness];
    }
    return best;
  }

  private fitness(node: number, { isCall, arity, file }: Purpose): number {
    const { program } = this;
    const kind = program.kinds[node];
    const { traits, spec } = program.file(node);
    let fitness = 0;
    if (isCall && (isCallable(kind) || kind === 'class')) fitness += 1000;
    if (isCall && (isContract(kind) || kind === 'type')) fitness -= 1000;
    if (!isCall && isType(kind)) fitness += 1000;
    const declared = arity < 0 ? -1 : program.declared(node, 'arity');
    // Parameters can have defaults, so more of them is the likelier mismatch.
    if (declared >= 0) fitness -= 100 * Math.min(declared >= arity ? declared - arity : 4, 4);
    if (program.fileOf[node] === file) fitness += 20;
    else if (program.folders[program.fileOf[node]] === program.folders[file]) fitness += 10;
    if (!(traits & TRAITS.test)) fitness += 5;
    if (this.isRare[program.fileOf[node]] === this.isRare[file]) fitness += 2;
    // A body comes after its signatures, and is longer than a prototype.
    const isLast = program.names[program.endOf(node)] !== program.names[node];
    if (spec!.hoists) return fitness + Number(isLast);
    return fitness + (spec!.sees === 'everything' && program.lineCount(node) > 2 ? 30 : 0);
  }

  private addFile(file: number): void {
    const { program } = this;
    const first = program.starts[file];
    for (let node = first + 1; node < program.starts[file + 1]; node++) {
      const parent = program.parents[node];
      if (program.chain(node, 'owner') !== '') this.detached.push(node);
      else if (program.declared(node, 'isLocal')) continue;
      else if (parent === first) this.enter(this.tops[file]!, node);
      else if (this.isNamespace(parent)) this.addToNamespace(parent, node);
      else this.addMember(parent, node);
    }
  }

  /** Whether a module is the block form of its file's namespace. */
  isNamespace(node: number): boolean {
    const { kinds, names, namespaces, fileOf } = this.program;
    return kinds[node] === 'module' && names[node] === namespaces[fileOf[node]];
  }

  private addToNamespace(module: number, node: number): void {
    if (this.program.spec(node).sees === 'everything') this.addMember(module, node);
    else this.enter(this.tops[this.program.fileOf[node]]!, node);
  }

  private enter(table: NameTable, node: number): void {
    const name = this.program.names[node];
    const first = table.get(name);
    if (first === undefined) {
      table.set(name, node);
      return;
    }
    const namesakes = (this.namesakes[first] ??= [first]);
    if (namesakes.length === MAX_NAMESAKES) return;
    namesakes.push(node);
    this.namesakes[node] = namesakes;
  }
}
