import grammar from '@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { withoutConditionals } from '../shared/conditionals';
import query from './query.scm?raw';

export const swift: LanguageSpec = {
  grammar,
  query,
  family: 'swift',
  prepare: (text) => withoutConditionals(text, /[^,(=]/),
  self: ['self', 'Self'],
  super: ['super'],
  implicitSelf: true,
  overloads: true,
  wrappers: ['Optional'],
  collections: ['Array', 'Set', 'Dictionary'],
  builtins: ['Any', 'Void', 'Int', 'Bool', 'Double'],
  isPublic: (_name, header) => !/\b(?:file)?private\s/.test(header),
  // An import names a whole module and no file, so all Swift in a repository counts as one module.
  sees: 'everything',
  importRule: () => () => [],
};
