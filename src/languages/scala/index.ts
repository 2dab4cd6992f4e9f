import grammar from 'tree-sitter-scala/tree-sitter-scala.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { JVM } from '../shared/jvm';
import query from './query.scm?raw';

export const scala: LanguageSpec = {
  ...JVM,
  grammar,
  query,
  builtins: ['Any', 'Unit', 'Nothing', 'Int', 'Long', 'Boolean', 'Double', 'String'],
};
