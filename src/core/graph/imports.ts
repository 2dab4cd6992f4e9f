/** What names mean at the top of a file: its own, those that it imports, and those that modules offer. */
import type { Import } from '../model/links';
import { rowsOf } from '../model/table';

import type { Program } from './program';
import type { Tables } from './tables';
import { EXTERNAL, isNode, UNKNOWN, type Deferred, type Module, type Value } from './values';

interface FileNames {
  rows: Import[];
  /** The index of the import that binds each name. */
  bound: Map<string, number>;
  wildcards: number[];
  exported: Map<string, Deferred>;
  values: (Value | undefined)[];
}

/** What the file's names need from the evaluation of chains. */
interface Evaluation {
  force(deferred: Deferred): Value;
  members: { of(value: Value, name: string): Value | undefined };
}

export class Imports {
  private readonly names: (FileNames | undefined)[] = [];
  private readonly modules = new Map<string, Module>();
  private readonly offers = new Map<Module['files'], Map<string, Value | undefined>>();

  constructor(
    private readonly program: Program,
    private readonly tables: Tables,
    private readonly evaluation: Evaluation,
  ) {}

  of(file: number): FileNames {
    return (this.names[file] ??= this.read(file));
  }

  module(source: string, importer: number): Module {
    const { path, spec } = this.program.files[importer];
    // Only a language whose modules nest can have names that depend on the file, and not just on its folder.
    const key = `${spec!.family}\n${spec!.separator ? path : this.program.folders[importer]}\n${source}`;
    let module = this.modules.get(key);
    if (!module) {
      module = { is: 'module', source, importer, files: this.program.locate(source, importer) };
      this.modules.set(key, module);
    }
    return module;
  }

  /** A file as a module. */
  whole(file: number): Module {
    return { is: 'module', source: 'self', importer: file, files: [file] };
  }

  /** What one of a file's imports brings. */
  value(file: number, index: number): Value {
    const { rows, values } = this.of(file);
    if (values[index] !== undefined || index >= rows.length) return values[index] ?? UNKNOWN;
    values[index] = UNKNOWN;
    const { source, name } = rows[index];
    const module = this.module(source, file);
    const isWhole = name === '' || name === '*';
    // A module without a default export is its own.
    const fallback = name === 'default' ? module : module.files.length > 0 ? UNKNOWN : EXTERNAL;
    return (values[index] = isWhole ? module : (this.evaluation.members.of(module, name) ?? fallback));
  }

  imported(file: number, name: string): Value | undefined {
    const index = this.of(file).bound.get(name);
    return index === undefined ? undefined : this.value(file, index);
  }

  exported(file: number, name: string): Value | undefined {
    const deferred = this.of(file).exported.get(name);
    return deferred && this.evaluation.force(deferred);
  }

  viaWildcard(file: number, name: string): Value | undefined {
    for (const index of this.of(file).wildcards) {
      const module = this.value(file, index);
      const found = typeof module === 'object' && module.is === 'module' ? this.offered(module, name) : undefined;
      if (found !== undefined) return found;
    }
  }

  /** A module's member. Re-exports can form cycles, so a search that meets itself finds nothing. */
  offered(module: Module, name: string): Value | undefined {
    if (module.files.length === 0) return this.inParent(module, name);
    if (!this.offers.has(module.files)) this.offers.set(module.files, new Map());
    const offers = this.offers.get(module.files)!;
    const known = offers.get(name);
    if (known !== undefined || offers.has(name)) return known;
    offers.set(name, undefined);
    offers.set(name, this.search(module, name));
    return offers.get(name);
  }

  submodule({ source, importer }: Module, name: string): Module | undefined {
    const { separator } = this.program.files[importer].spec!;
    if (separator) return this.module(source.endsWith(separator) ? source + name : source + separator + name, importer);
  }

  /** A source such as `a.b.C` can name a type, or a module that another one declares or re-exports. */
  private inParent({ source, importer }: Module, name: string): Value | undefined {
    const { separator } = this.program.files[importer].spec!;
    const cut = separator ? source.lastIndexOf(separator) : -1;
    if (cut <= 0 || cut + separator!.length === source.length) return undefined;
    const holder = this.offered(this.module(source.slice(0, cut), importer), source.slice(cut + separator!.length));
    if (holder === undefined || (typeof holder === 'object' && holder.is === 'module' && holder.files.length === 0))
      return;
    const found = this.evaluation.members.of(holder, name);
    return found === UNKNOWN || found === EXTERNAL ? undefined : found;
  }

  private search({ files }: Module, name: string): Value | undefined {
    const { program, tables } = this;
    let searched;
    for (const file of files) {
      const top = tables.tops[file];
      if (!top) continue;
      const { sees } = program.files[file].spec!;
      if (sees === 'file' || sees === 'everything') {
        const found = this.inFile(file, name);
        if (found !== undefined) return found;
      }
      if (top !== searched && sees !== 'everything' && top.has(name)) return top.get(name);
      searched = top;
    }
    // What `module.exports` is set to has the module's members.
    const whole = files.length === 1 && name !== 'default' ? this.exported(files[0], 'default') : undefined;
    const member = whole === undefined ? undefined : this.evaluation.members.of(whole, name);
    return member === UNKNOWN ? undefined : member;
  }

  private inFile(file: number, name: string): Value | undefined {
    const { program, tables } = this;
    const top = tables.tops[file]!;
    if (program.files[file].spec!.sees === 'everything') {
      const namespace = top.get(program.namespaces[file]);
      return namespace === undefined ? undefined : tables.members.get(namespace)?.get(name);
    }
    const own = this.exported(file, name);
    if (own !== undefined && (isNode(own) || !top.has(name))) return own;
    return top.get(name) ?? this.imported(file, name) ?? this.viaWildcard(file, name);
  }

  private read(file: number): FileNames {
    const { program } = this;
    const { links, slot } = program.files[file];
    const rows = rowsOf(links.imports, slot);
    const names: FileNames = { rows, bound: new Map(), wildcards: [], exported: new Map(), values: [] };
    for (const [index, { source, name, alias }] of rows.entries()) {
      if (name === '*') names.wildcards.push(index);
      else if (alias || name) names.bound.set(alias || name, index);
      else {
        const { files } = this.module(source, file);
        const member = files.find((other) => program.namespaces[other] !== 'main');
        if (member !== undefined && program.namespaces[member]) names.bound.set(program.namespaces[member], index);
      }
    }
    for (const { owner, name, value } of rowsOf(links.bindings, slot)) {
      if (owner === '') names.exported.set(name, { chain: value, from: program.starts[file] });
    }
    return names;
  }
}
