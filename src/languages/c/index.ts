import grammar from 'tree-sitter-c/tree-sitter-c.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { byFilePath, importOfAll } from '../shared/imports';
import { withoutMacros } from './macros';
import query from './query.scm?raw';

export const c: LanguageSpec = {
  grammar,
  query,
  family: 'c',
  prepare: withoutMacros,
  builtins: ['NULL', 'void', 'char', 'int', 'long', 'unsigned', 'float', 'double', 'bool', 'size_t'],
  isPublic: (_name, header, isMember) => isMember || !/\bstatic\b/.test(header) || /inline/i.test(header),
  sees: 'everything',
  readImport: (text) => [importOfAll(text.slice(1, -1))],
  importRule: byFilePath,
};
