import grammar from 'tree-sitter-elixir/tree-sitter-elixir.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { byNamespace, importOfAll, readPaths } from '../shared/imports';
import query from './query.scm?raw';

function readImport(text: string): Import[] {
  const [, keyword, tree] = /^(\w+)[\s(]+([\w.]*(?:\{[^}]*\})?)/.exec(text)!;
  const alias = /\bas:\s*(\w+)/.exec(text)?.[1];
  return readPaths(tree).map(({ steps }) => {
    const source = steps.join('.');
    if (keyword === 'import') return importOfAll(source);
    return { source, name: '', alias: alias ?? (keyword === 'alias' ? steps.at(-1)! : source) };
  });
}

export const elixir: LanguageSpec = {
  grammar,
  query,
  family: 'elixir',
  clauses: true,
  self: ['__MODULE__'],
  implicitSelf: true,
  punctuatedNames: true,
  sees: 'everything',
  readImport,
  separator: '.',
  importRule: byNamespace,
};
