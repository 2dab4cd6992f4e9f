/** The MiniSearch index of what people name: one document a file, with prefix and typo matching. */
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import { stringAt } from '../model/table';
import { termsIn } from '../text/terms';
import type { Structure } from './structure';

export interface NamedFile {
  /** The file's number in its snapshot. */
  id: number;
  name: string;
  folders: string;
  /** The names of its definitions and headings. */
  symbols: string;
}

export type Names = MiniSearch<NamedFile>;

/** JSON, which the browser reads faster than it clones the same objects. */
export type PackedNames = { json: string };

const OPTIONS: Options<NamedFile> = {
  fields: ['name', 'folders', 'symbols'],
  tokenize: termsIn,
  processTerm: (term) => term,
  // Queries arrive as terms already.
  searchOptions: { tokenize: (terms) => terms.split(' ') },
};

const STANDS_FOR_FOLDER = /^(index|mod|__init__|init|lib|main|package|\+page|\+layout|\+server|page|route)$/;

/** A file's name without its extension, and its folders below `root`. An `index` file takes its folder's name. */
export function namesOfPath(path: string, root: string | undefined): { name: string; folders: string } {
  const segments = (root ? path.slice(root.length + 1) : path).split('/');
  const name = segments.pop()!.replace(/(?<=.)(\.d)?\.[^.]*$/, '');
  const folder = STANDS_FOR_FOLDER.test(name) ? segments.findLast((segment) => segment !== 'src') : undefined;
  return { name: folder ?? name, folders: segments.join('/') };
}

/** Without a structure it has no symbols. */
export function namedFile(
  file: { id: number; path: string; slot: number },
  root?: string,
  structure?: Structure,
): NamedFile {
  const symbols = new Set<string>();
  if (structure) {
    const { starts, columns, strings } = structure.definitions;
    for (let row = starts[file.slot]; row < starts[file.slot + 1]; row++)
      symbols.add(stringAt(strings, columns.name[row]));
  }
  return { id: file.id, ...namesOfPath(file.path, root), symbols: [...symbols].join(' ') };
}

export function indexNames(files: readonly NamedFile[]): PackedNames {
  const names = new MiniSearch(OPTIONS);
  names.addAll(files);
  return { json: JSON.stringify(names) };
}

export function loadNames({ json }: PackedNames): Names {
  return MiniSearch.loadJS(JSON.parse(json) as AsPlainObject, OPTIONS);
}
