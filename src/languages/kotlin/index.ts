import grammar from '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { JVM } from '../shared/jvm';
import query from './query.scm?raw';

export const kotlin: LanguageSpec = {
  ...JVM,
  grammar,
  query,
  passthroughs: ['also', 'apply', 'takeIf'],
  builtins: ['Any', 'Unit', 'Nothing', 'Int', 'Long', 'Boolean', 'Double'],
};
