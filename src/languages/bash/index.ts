import grammar from 'tree-sitter-bash/tree-sitter-bash.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import { blank } from '../shared/blanks';
import { byFilePath, importOfAll } from '../shared/imports';
import query from './query.scm?raw';

const BATS_TEST = /^(@test +(["']))(.+)\2 \{/gm;

/** Makes a function of `@test "adds up" {`, with its name where the description stands. */
function withTestsAsFunctions(text: string): string {
  return text.replace(BATS_TEST, (_test, opening, _quote, name) => `${blank(opening)}${name.replace(/\W/g, '_')}(){`);
}

/** What is left of `"$(dirname "$0")/lib/io.sh"` is `lib/io.sh`. */
function fixedTailOf(text: string): string {
  return text.replace(/["']/g, '').replace(/^.*(?:\$\w+|[)}])\/?/s, '');
}

function importRule(project: Project): LocateModule {
  const locate = byFilePath(project);
  // Bats leaves the extension out.
  return (source, importer) => locate(/\.\w+$/.test(source) ? source : `${source}.bash`, importer);
}

export const bash: LanguageSpec = {
  grammar,
  query,
  family: 'bash',
  prepare: withTestsAsFunctions,
  builtins: ['echo', 'printf', 'return', 'exit', 'set', 'shift', 'cd', 'read', 'source'],
  sees: 'everything',
  readImport: (text) => [importOfAll(fixedTailOf(text))].filter(({ source }) => source !== ''),
  importRule,
};
