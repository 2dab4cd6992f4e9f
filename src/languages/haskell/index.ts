import grammar from 'tree-sitter-haskell/tree-sitter-haskell.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { blank } from '../shared/blanks';
import { byNamespace, importOfAll } from '../shared/imports';
import query from './query.scm?raw';

function readImport(text: string): Import[] {
  const [head] = text.replace(/--.*|\{-[^]*?-\}|"[^"]*"/g, '').split('(');
  const [source, alias = source] = head.match(/\b[A-Z][\w.']*/g) ?? [];
  if (!source) return [];
  const module = { source, name: '', alias: alias! };
  if (/\bqualified\b/.test(head)) return [module];
  // `Type (..)` brings in names that the text does not spell.
  if (!text.includes('(') || /\bhiding\b|\(\.\.\)/.test(text)) return [module, importOfAll(source)];
  const names = text.slice(text.indexOf('(')).match(/[A-Za-z_][\w']*/g) ?? [];
  return [module, ...names.map((name) => ({ source, name, alias: '' }))];
}

export const haskell: LanguageSpec = {
  grammar,
  query,
  family: 'haskell',
  // The grammar passes over an `#else` branch, with all that it defines.
  prepare: (text) => text.replace(/^#[ \t]*(?:if|el|endif).*/gm, blank),
  clauses: true,
  hoists: true,
  punctuatedNames: true,
  sees: 'file',
  readImport,
  separator: '.',
  importRule: byNamespace,
};
