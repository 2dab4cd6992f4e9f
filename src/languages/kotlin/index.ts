import grammar from '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { blank } from '../shared/blanks';
import { JVM } from '../shared/jvm';
import query from './query.scm?raw';

/** The grammar loses the rest of a file at an annotated primary constructor that has a line of its own. */
const CONSTRUCTOR_LINE = /(\bclass \w+(?:<[^\n(){}]{0,200}>)?)(\s*\n *@\w[^\n{}]{0,200}?\bconstructor)\(/g;

/** Nor does it know the modifier on a lambda. */
const SUSPEND_LAMBDA = /(?<=[=(,] ?)suspend(?= \{)/g;

function prepare(text: string): string {
  return text
    .replace(CONSTRUCTOR_LINE, (_match, head, modifiers) => `${head}(${blank(modifiers)}`)
    .replace(SUSPEND_LAMBDA, blank);
}

export const kotlin: LanguageSpec = {
  ...JVM,
  grammar,
  query,
  prepare,
  passthroughs: ['also', 'apply', 'takeIf'],
  builtins: ['Any', 'Unit', 'Nothing', 'Int', 'Long', 'Boolean', 'Double'],
};
