import grammar from '@cursorless/tree-sitter-wasms/out/tree-sitter-swift.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { blank } from '../shared/blanks';
import { withoutConditionals } from '../shared/conditionals';
import query from './query.scm?raw';

const DEFAULT_AFTER_CAST = /\?\?(?<=\bas\? [\w.]{1,80} \?\?)/g;
/** The grammar reads it, but `any Monitor` should resolve as `Monitor` does. */
const EXISTENTIAL = /(?<=[:(<[>] ?)any(?= [A-Z])/g;
const VOID_ARGUMENT = /(?<=[(:] ?)\(\)(?=[,)])/g;

/** Puts plain expressions in the place of those that this build of the grammar cannot read. */
function prepare(text: string): string {
  return withoutConditionals(text, /[^,(=]/)
    .replace(DEFAULT_AFTER_CAST, '||')
    .replace(EXISTENTIAL, blank)
    .replace(VOID_ARGUMENT, '[]');
}

export const swift: LanguageSpec = {
  grammar,
  query,
  family: 'swift',
  prepare,
  self: ['self', 'Self'],
  super: ['super'],
  implicitSelf: true,
  overloads: true,
  constructors: ['init'],
  wrappers: ['Optional'],
  collections: ['Array', 'Set', 'Dictionary'],
  builtins: ['Any', 'Void', 'Int', 'Bool', 'Double'],
  isPublic: (_name, header) => !/\b(?:file)?private\s/.test(header),
  // An import names a whole module and no file, so all Swift in a repository counts as one module.
  sees: 'everything',
  importRule: () => () => [],
};
