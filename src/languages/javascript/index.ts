import grammar from 'tree-sitter-javascript/tree-sitter-javascript.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import jsx from './jsx.scm?raw';
import { importRule } from './modules';
import query from './query.scm?raw';
import shared from './shared.scm?raw';

export const javascript: LanguageSpec = {
  grammar,
  query: shared + query + jsx,
  family: 'javascript',
  self: ['this'],
  super: ['super'],
  constructors: ['constructor'],
  wrappers: 'Promise PromiseLike Awaited Readonly Partial Required NonNullable Omit Pick InstanceType'.split(' '),
  collections: 'Array ReadonlyArray Set ReadonlySet Map ReadonlyMap WeakMap Record Iterable Generator'.split(' '),
  passthroughs: ['prototype', 'bind'],
  identities: ['values', 'entries', 'freeze', 'assign', 'structuredClone'],
  builtins: `string number boolean bigint symbol void never null undefined true false require console Math JSON Object
    Array String Number Boolean Symbol Promise RegExp Date Map Set WeakMap WeakSet Error TypeError Reflect`.split(
    /\s+/,
  ),
  hoists: true,
  isPublic: (name, header, isMember) =>
    isMember ? !/^[_#]/.test(name) && !/\b(?:private|protected)\b/.test(header) : /\bexports?\b/.test(header),
  sees: 'file',
  manifests: /^(?:package|[jt]sconfig(?:\.[\w.-]+)?)\.json$/,
  importRule,
};
