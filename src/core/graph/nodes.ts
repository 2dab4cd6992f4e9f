import { TRAITS } from '../index/traits';
import { DEFINITION_KINDS, type Definition, type DefinitionKind } from '../model/facts';
import { startsOf, stringAt, type StringList, type Table } from '../model/table';
import { baseNameOf } from '../text/paths';

export interface NodeFile {
  path: string;
  traits: number;
  definitions: Table<Definition>;
  /** Its position in the tables of its shard. */
  slot: number;
}

export const NONE = -1;
const TEST_MODULE = /^(?:\w+_)?tests?$/;

/** Strings from the source code compare by identity, and those cut from a list by content. */
const KINDS = new Map<string, DefinitionKind>(DEFINITION_KINDS.map((kind) => [kind, kind]));

export type Strings = (index: number) => string;

/** Makes readers that cut each string out of its list once, however many files share the list. */
export function stringReaders(): (list: StringList) => Strings {
  const readers = new Map<StringList, Strings>();
  return (list) => {
    if (!readers.has(list)) {
      const strings = new Array<string>(list.starts.length);
      readers.set(list, (index) => (strings[index] ??= stringAt(list, index)));
    }
    return readers.get(list)!;
  };
}

/** Numbers the files and their definitions. A file's node comes right before its definitions, and is their parent. */
export class Nodes<File extends NodeFile = NodeFile> {
  /** The node of each file, and last the number of nodes. */
  readonly starts: Uint32Array;
  readonly count: number;
  readonly fileOf: Uint32Array;
  readonly names: string[];
  readonly kinds: DefinitionKind[];
  readonly parents: Int32Array;
  private readonly tests: Uint8Array;

  constructor(readonly files: readonly File[]) {
    this.starts = startsOf(files.map(({ definitions: { starts }, slot }) => 1 + starts[slot + 1] - starts[slot]));
    this.count = this.starts[files.length];
    this.fileOf = new Uint32Array(this.count);
    this.names = new Array(this.count);
    this.kinds = new Array(this.count);
    this.parents = new Int32Array(this.count);
    this.tests = new Uint8Array(this.count);
    const readerOf = stringReaders();
    for (const [file, { path, traits, definitions, slot }] of files.entries()) {
      const { columns, starts } = definitions;
      const strings = readerOf(definitions.strings);
      const first = this.starts[file];
      this.fileOf.fill(file, first, this.starts[file + 1]);
      this.names[first] = baseNameOf(path);
      this.kinds[first] = 'module';
      this.parents[first] = NONE;
      this.tests[first] = Number((traits & TRAITS.test) !== 0);
      for (let row = starts[slot], node = first + 1; row < starts[slot + 1]; row++, node++) {
        this.names[node] = strings(columns.name[row]);
        this.kinds[node] = KINDS.get(strings(columns.kind[row]))!;
        this.parents[node] = first + 1 + columns.parent[row];
        const isTestModule = this.kinds[node] === 'module' && TEST_MODULE.test(this.names[node]);
        this.tests[node] = isTestModule ? 1 : this.tests[this.parents[node]];
      }
    }
  }

  isFile(node: number): boolean {
    return this.parents[node] === NONE;
  }

  /** Whether it lies in a test file, or in a module of tests within a source file. */
  isTest(node: number): boolean {
    return this.tests[node] === 1;
  }

  file(node: number): File {
    return this.files[this.fileOf[node]];
  }

  /** Its position among the definitions of its file, or -1 for the file. */
  definition(node: number): number {
    return node - this.starts[this.fileOf[node]] - 1;
  }

  /** A file stands on its first line. */
  line(node: number, which: 'line' | 'startLine' | 'endLine' = 'line'): number {
    return this.isFile(node) ? 1 : this.cell(node, which);
  }

  definitionCount(files: readonly number[]): number {
    return files.reduce((sum, file) => sum + this.starts[file + 1] - this.starts[file] - 1, 0);
  }

  /** The definitions that stand directly inside it. */
  childrenOf(node: number): number[] {
    const children = [];
    for (let child = node + 1; this.parents[child] === node; child = this.endOf(child)) children.push(child);
    return children;
  }

  lineCount(node: number): number {
    return this.line(node, 'endLine') - this.line(node) + 1;
  }

  text(node: number, which: 'owner' | 'summary'): string {
    return this.isFile(node) ? '' : stringAt(this.file(node).definitions.strings, this.cell(node, which));
  }

  qualifiedName(node: number): string {
    const owner = this.text(node, 'owner');
    return owner === '' ? this.names[node] : `${owner}.${this.names[node]}`;
  }

  /** The node after the last one that lies inside it. */
  endOf(node: number): number {
    let end = node + 1;
    while (end < this.count && this.parents[end] >= node) end++;
    return end;
  }

  private cell(node: number, column: keyof Definition): number {
    const { definitions, slot } = this.file(node);
    return definitions.columns[column][definitions.starts[slot] + this.definition(node)];
  }
}
