import grammar from 'tree-sitter-cpp/tree-sitter-cpp.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { c } from '../c';
import query from './query.scm?raw';

export const cpp: LanguageSpec = {
  ...c,
  grammar,
  query: query + c.query,
  self: ['this'],
  implicitSelf: true,
  overloads: true,
  wrappers: ['unique_ptr', 'shared_ptr', 'optional', 'reference_wrapper'],
  collections: ['vector', 'deque', 'list', 'set', 'span', 'map', 'unordered_map'],
  builtins: [...c.builtins!, 'std'],
};
