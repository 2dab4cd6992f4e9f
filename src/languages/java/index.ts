import grammar from 'tree-sitter-java/tree-sitter-java.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { JVM } from '../shared/jvm';
import query from './query.scm?raw';

export const java: LanguageSpec = {
  ...JVM,
  grammar,
  query,
  builtins: ['var', 'void', 'int', 'long', 'char', 'boolean', 'double', 'String', 'Object', 'Override'],
};
