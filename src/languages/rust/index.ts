import grammar from 'tree-sitter-rust/tree-sitter-rust.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { blank } from '../shared/blanks';
import { importOfMember, readPaths } from '../shared/imports';
import { importRule } from './modules';
import query from './query.scm?raw';

/** As in `cfg_rt! { pub fn spawn() {} }`. What is left is a block, which the grammar accepts at the top level. */
const ITEM_MACRO = /^(?:\w+::)*(?:cfg_(?!if\b)\w+|pin_project)!(?= \{)/gm;
/** Their arguments are plain expressions, so what is left is a tuple. */
const EXPRESSION_MACRO =
  /(?<![\w:$])(?:(?:debug_)?assert(?:_eq|_ne)?|e?print(?:ln)?|write(?:ln)?|format|ready)!(?=\()/g;

function readImport(text: string): Import[] {
  const child = /\bmod\s+(\w+)\s*;$/.exec(text)?.[1];
  if (child) return [{ source: `self::${child}`, name: '', alias: child }];
  return readPaths(text).map(({ steps, alias }) => {
    const named = steps.at(-1) === 'self' ? steps.slice(0, -1) : steps;
    if (named.length > 1) return importOfMember({ steps: named, alias }, '::');
    return { source: steps[0], name: '', alias: alias || steps[0] };
  });
}

export const rust: LanguageSpec = {
  grammar,
  query,
  family: 'rust',
  prepare: (text) => text.replace(ITEM_MACRO, blank).replace(EXPRESSION_MACRO, blank),
  self: ['self', 'Self'],
  outerModule: 'super',
  opaqueMacros: true,
  wrappers: ['Box', 'Rc', 'Arc', 'Pin', 'Option', 'Result', 'Cow', 'RefCell', 'Mutex', 'RwLock', 'MutexGuard'],
  collections: ['Vec', 'VecDeque', 'HashSet', 'BTreeSet', 'HashMap', 'BTreeMap'],
  passthroughs: [
    ...['await', 'clone', 'unwrap', 'expect', 'map_err', 'ok_or', 'ok_or_else', 'as_ref', 'as_mut', 'to_owned'],
    ...['borrow', 'borrow_mut', 'lock', 'iter', 'iter_mut', 'into_iter'],
  ],
  builtins: ['std', 'Some', 'None', 'Ok', 'Err', 'Option', 'Box', 'Vec', 'String', 'str', 'bool', 'usize'],
  sees: 'file',
  readImport,
  separator: '::',
  manifests: /^Cargo\.toml$/,
  importRule,
};
