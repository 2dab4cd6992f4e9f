import grammar from 'tree-sitter-go/tree-sitter-go.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import { folderOf, joinPath } from '../../core/text/paths';
import query from './query.scm?raw';

/** The endings of file names that leave a file out of a build for Linux on amd64. */
const RARE_SYSTEM = new RegExp(
  `_(?:${`aix android darwin dragonfly \\w*bsd illumos ios js plan9 solaris wasip1 windows zos 386 arm(?:64)? loong64
    mips\\w* ppc64\\w* riscv64 s390x wasm stub other`.replace(/\s+/g, '|')})(?:_amd64)?\\.go$`,
);

function importRule(project: Project): LocateModule {
  const modules = [...project.manifests]
    .map(([path, text]) => ({ folder: folderOf(path), name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? '' }))
    .sort((first, second) => second.name.length - first.name.length);

  function* foldersFor(source: string): Generator<string> {
    for (const { folder, name } of modules) {
      if (`${source}/`.startsWith(`${name}/`)) yield joinPath(folder, `.${source.slice(name.length)}`);
      // The standard library's module leaves its name out of import paths.
      if (name === 'std') yield joinPath(folder, source);
    }
    for (const { folder } of modules) yield joinPath(folder, 'vendor', source);
    if (modules.length > 0 || !source.includes('.')) return;
    // Without a go.mod, the folder is some tail of the import path.
    const parts = source.split('/');
    for (let start = 0; start < parts.length; start++) yield parts.slice(start).join('/');
  }

  function filesOf(source: string): string[] {
    for (const folder of foldersFor(source)) {
      const files = project.filesIn(folder).filter((path) => !path.endsWith('_test.go'));
      if (files.length > 0) return files;
    }
    return [];
  }

  const packages = new Map<string, string[]>();
  return (source) => {
    if (!packages.has(source)) packages.set(source, filesOf(source));
    return packages.get(source)!;
  };
}

export const go: LanguageSpec = {
  grammar,
  query,
  family: 'go',
  implicitInterfaces: true,
  identities: ['append'],
  casts: ['new', 'make', 'OnceValue', 'OnceValues'],
  builtins: `any bool byte complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string uint uint8
    uint16 uint32 uint64 uintptr true false nil iota append cap copy delete len make new panic recover`.split(/\s+/),
  isPublic: (name) => /^\p{Lu}/u.test(name),
  isRareVariant: (path) => RARE_SYSTEM.test(path),
  sees: 'folder',
  manifests: /^go\.mod$/,
  importRule,
};
