import grammar from 'tree-sitter-php/tree-sitter-php.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { folderOf, joinPath } from '../../core/text/paths';
import { byFilePath, importOfAll, importOfMember, readPaths } from '../shared/imports';
import query from './query.scm?raw';

function readImport(text: string): Import[] {
  const tree = text.replace(/^use\s+(?:(?:function|const)\s)?/, '');
  if (tree !== text) return readPaths(tree).map((path) => importOfMember(path, '\\'));
  const path = /["']\/?([^"']+\.php)["']/.exec(text)?.[1];
  return path ? [importOfAll(path)] : [];
}

function importRule(project: Project): LocateModule {
  const locate = byFilePath(project);
  return (source, importer) => {
    if (source.endsWith('.php')) return locate(source, importer);
    const declaring = project.declaring(source);
    // `Curl\Util` starts from the file's own namespace, and autoloading makes folders of namespaces.
    return declaring.length > 0 ? declaring : project.filesIn(joinPath(folderOf(importer), ...source.split('\\')));
  };
}

export const php: LanguageSpec = {
  grammar,
  query,
  family: 'php',
  self: ['$this', 'self', 'static'],
  super: ['parent'],
  constructors: ['__construct'],
  builtins: ['void', 'array', 'string', 'int', 'float', 'bool', 'mixed', 'callable'],
  isPublic: (_name, header) => !/\bprivate\s/.test(header),
  sees: 'namespace',
  readImport,
  separator: '\\',
  importRule,
};
