import grammar from '@tree-sitter-grammars/tree-sitter-zig/tree-sitter-zig.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import { byFilePath, nearestEndingWith } from '../shared/imports';
import query from './query.scm?raw';

function importRule(project: Project): LocateModule {
  const locate = byFilePath(project);
  return (source, importer) => {
    if (source === '@This') return [importer];
    if (source.endsWith('.zig')) return locate(source, importer);
    // The build script names other modules, as a rule after their root file.
    return nearestEndingWith(project, `${source}.zig`, importer);
  };
}

export const zig: LanguageSpec = {
  grammar,
  query,
  family: 'zig',
  implicitSelf: true,
  builtins: ['void', 'bool', 'u8', 'u32', 'usize', 'type', 'anytype'],
  sees: 'file',
  // Without one, a module is looked up once for a whole folder, but `@This` differs from file to file.
  separator: '/',
  importRule,
};
