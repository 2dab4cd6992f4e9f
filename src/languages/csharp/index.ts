import grammar from 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { blank } from '../shared/blanks';
import { withoutConditionals } from '../shared/conditionals';
import { byNamespace, importOfAll, importOfMember } from '../shared/imports';
import query from './query.scm?raw';

/** The grammar allows these in fewer places than the language does. */
const PRAGMA = /#(?:pragma warning|nullable (?:enable|disable|restore))[\w ,]*$/gm;
const USING = /^(?:global\s+)?using\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?([^\s;<]+)/;

/** The text is a `using` directive, or the name of a namespace, whose code sees the namespaces around it. */
function readImport(text: string): Import[] {
  const using = USING.exec(text);
  if (using?.[1]) return [importOfMember({ steps: using[2].split('.'), alias: using[1] }, '.')];
  if (using) return [importOfAll(using[2])];
  return [...text.matchAll(/\./g)].map((dot) => importOfAll(text.slice(0, dot.index))).reverse();
}

export const csharp: LanguageSpec = {
  grammar,
  query,
  family: 'csharp',
  prepare: (text) => withoutConditionals(text, /[;}\]]/).replace(PRAGMA, blank),
  self: ['this'],
  super: ['base'],
  implicitSelf: true,
  overloads: true,
  wrappers: ['Task', 'ValueTask', 'Nullable'],
  collections: ['IEnumerable', 'ICollection', 'IList', 'IReadOnlyList', 'List', 'HashSet', 'IDictionary', 'Dictionary'],
  passthroughs: ['ConfigureAwait'],
  builtins: ['nameof', 'void', 'object', 'string', 'int', 'long', 'char', 'bool', 'double'],
  isPublic: (_name, header) => !/\bprivate\s/.test(header),
  sees: 'namespace',
  readImport,
  separator: '.',
  importRule: byNamespace,
};
