import grammar from 'tree-sitter-ruby/tree-sitter-ruby.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { byFilePath, importOfAll, nearestEndingWith } from '../shared/imports';
import query from './query.scm?raw';

function readImport(text: string): Import[] {
  const path = /["']([^"']+?)(?:\.rb)?["']/.exec(text)?.[1];
  if (!path) return [];
  return [importOfAll(text.startsWith('require_relative') ? `./${path}` : path)];
}

function importRule(project: Project): LocateModule {
  const locate = byFilePath(project);
  return (source, importer) => {
    if (source.startsWith('.')) return locate(`${source}.rb`, importer);
    const inGem = nearestEndingWith(project, `lib/${source}.rb`, importer);
    if (inGem.length > 0 || !/[/_]/.test(source)) return inGem;
    // A single word such as `json` is left to the standard library, even where some file has that name.
    return nearestEndingWith(project, `${source}.rb`, importer);
  };
}

export const ruby: LanguageSpec = {
  grammar,
  query,
  family: 'ruby',
  self: ['self'],
  implicitSelf: true,
  punctuatedNames: true,
  constructors: ['initialize'],
  passthroughs: ['new', 'freeze', 'dup', 'clone', 'tap'],
  builtins: ['require', 'require_relative', 'raise', 'private', 'attr_reader', 'attr_writer', 'attr_accessor'],
  sees: 'everything',
  readImport,
  importRule,
};
