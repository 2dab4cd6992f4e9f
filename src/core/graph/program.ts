/** A repository's parsed files, as the resolver reads them. */
import type { LanguageSpec, LocateModule, Project } from '../extract/spec';
import type { PackedLinks } from '../model/links';
import { append } from '../model/lists';
import { rowsOf } from '../model/table';
import { baseNameOf, folderOf } from '../text/paths';
import { Nodes, stringReaders, type NodeFile } from './nodes';

export interface LinkedFile extends NodeFile {
  spec: LanguageSpec | undefined;
  links: PackedLinks;
}

export class Program extends Nodes<LinkedFile> {
  readonly readerOf = stringReaders();
  /** For each file. */
  readonly namespaces: string[];
  readonly folders: string[];
  /** A rule that gives the same list again has it numbered once. */
  private readonly located = new Map<readonly string[], number[]>();
  private readonly fileAt: Map<string, number>;
  private readonly rules = new Map<LanguageSpec['importRule'], Map<string, LocateModule>>();

  constructor(
    files: readonly LinkedFile[],
    private readonly manifests: ReadonlyMap<string, string>,
  ) {
    super(files);
    this.fileAt = new Map(files.map(({ path }, file) => [path, file]));
    this.folders = files.map(({ path }) => folderOf(path));
    this.namespaces = files.map(({ links, slot }) => rowsOf(links.namespaces, slot)[0]?.name ?? '');
  }

  /** Only for nodes of files that have a grammar. */
  spec(node: number): LanguageSpec {
    return this.file(node).spec!;
  }

  declared(node: number, column: 'arity' | 'isPublic' | 'isLocal' | 'owner' | 'value'): number {
    const { links, slot } = this.file(node);
    return links.declarations.columns[column][links.declarations.starts[slot] + this.definition(node)];
  }

  chain(node: number, column: 'owner' | 'value'): string {
    return this.readerOf(this.file(node).links.declarations.strings)(this.declared(node, column));
  }

  /** The files of the module that a file imports. */
  locate(source: string, importer: number): number[] {
    const { path, spec } = this.files[importer];
    const { importRule, family } = spec!;
    if (!this.rules.has(importRule)) this.rules.set(importRule, new Map());
    const rules = this.rules.get(importRule)!;
    if (!rules.has(family)) rules.set(family, importRule(this.projectFor(spec!)));
    const paths = rules.get(family)!(source, path);
    if (!this.located.has(paths))
      this.located.set(
        paths,
        paths.flatMap((found) => this.fileAt.get(found) ?? []),
      );
    return this.located.get(paths)!;
  }

  private projectFor({ family, manifests }: LanguageSpec): Project {
    const byFolder = new Map<string, string[]>();
    const byName = new Map<string, string[]>();
    const byNamespace = new Map<string, string[]>();
    for (const [file, { path, spec }] of this.files.entries()) {
      if (spec?.family !== family) continue;
      append(byFolder, this.folders[file], path);
      append(byName, baseNameOf(path), path);
      append(byNamespace, this.namespaces[file], path);
    }
    const bySuffix = new Map<string, string[]>();
    return {
      has: (path) => this.fileAt.has(path),
      filesIn: (folder) => byFolder.get(folder) ?? [],
      endingWith(suffix) {
        const matches = (path: string) => path === suffix || path.endsWith(`/${suffix}`);
        if (!bySuffix.has(suffix)) bySuffix.set(suffix, byName.get(baseNameOf(suffix))?.filter(matches) ?? []);
        return bySuffix.get(suffix)!;
      },
      declaring: (namespace) => byNamespace.get(namespace) ?? [],
      manifests: new Map([...this.manifests].filter(([path]) => manifests?.test(baseNameOf(path)))),
    };
  }
}
