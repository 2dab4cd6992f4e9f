import grammar from '@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import { nearestEndingWith } from '../shared/imports';
import query from './query.scm?raw';

function importRule(project: Project): LocateModule {
  return (source, importer) => {
    const steps = source.split('.');
    // The opened folder may be the package itself, so its name is missing from every path.
    const rest = steps.slice(1).join('/');
    for (const ending of ['.lua', '/init.lua']) {
      const found = nearestEndingWith(project, steps.join('/') + ending, importer);
      if (found.length > 0) return found;
    }
    return [`${rest}.lua`, `${rest}/init.lua`].filter((path) => project.has(path));
  };
}

export const lua: LanguageSpec = {
  grammar,
  query,
  family: 'lua',
  self: ['self'],
  builtins: ['ipairs', 'pairs', 'type', 'tostring', 'error', 'assert', 'pcall', 'table', 'string', 'math'],
  isPublic: (_name, header) => !/\blocal\s/.test(header),
  sees: 'everything',
  importRule,
};
