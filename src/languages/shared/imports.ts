/** Import syntax and rules that several languages have in common. */
import type { LocateModule, Project } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { folderOf, joinPath } from '../../core/text/paths';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const TOKEN = /[\p{L}\p{N}_$]+|=>|[{},*]/gu;

export interface ImportedPath {
  /** The last is `*` for a wildcard. */
  steps: string[];
  alias: string;
}

/** The paths in a tree such as `a::{b, c::{self, D as E}, f::*}`, whatever its separator. */
export function readPaths(tree: string): ImportedPath[] {
  const paths: ImportedPath[] = [];
  const prefixes: string[][] = [];
  let path: ImportedPath = { steps: [], alias: '' };
  let isRenaming = false;
  for (const token of `${tree.replace(COMMENT, '')},`.match(TOKEN)!) {
    if (token === 'as' || token === '=>') {
      isRenaming = true;
    } else if (token === '{' || token === '}' || token === ',') {
      const steps = [...(prefixes.at(-1) ?? []), ...path.steps];
      if (token === '{') prefixes.push(steps);
      else if (path.steps.length > 0) paths.push({ steps, alias: path.alias });
      if (token === '}') prefixes.pop();
      path = { steps: [], alias: '' };
      isRenaming = false;
    } else if (isRenaming) {
      path.alias = token;
    } else {
      path.steps.push(token === '_' ? '*' : token);
    }
  }
  return paths;
}

export function importOfMember({ steps, alias }: ImportedPath, separator: string): Import {
  return { source: steps.slice(0, -1).join(separator), name: steps.at(-1)!, alias };
}

export function importOfAll(source: string): Import {
  return { source, name: '*', alias: '' };
}

export function byNamespace(project: Project): LocateModule {
  return (source) => project.declaring(source);
}

function sharedPrefixLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** Stands in for a search path that only the build knows: the file nearest to the importer that ends so. */
export function nearestEndingWith(project: Project, suffix: string, importer: string): string[] {
  const candidates = project.endingWith(suffix);
  if (candidates.length === 0) return [];
  const isNearer = (path: string, best: string) =>
    (sharedPrefixLength(path, importer) - sharedPrefixLength(best, importer) || best.length - path.length) > 0;
  return [candidates.reduce((best, path) => (isNearer(path, best) ? path : best))];
}

/** Looks beside the importer first, and then along the search path. */
export function byFilePath(project: Project): LocateModule {
  return (source, importer) => {
    const beside = joinPath(folderOf(importer), source);
    return project.has(beside) ? [beside] : nearestEndingWith(project, source.replace(/^(?:\.*\/)+/, ''), importer);
  };
}
