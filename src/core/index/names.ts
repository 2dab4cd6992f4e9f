/** The MiniSearch index of paths, one document a file. */
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import { termsIn } from '../text/terms';

interface NamedFile {
  /** The file's number in its snapshot. */
  id: number;
  name: string;
  folders: string;
}

export type Names = MiniSearch<NamedFile>;

/** JSON, which the browser reads faster than it clones the same objects. */
export type PackedNames = { json: string };

const OPTIONS: Options<NamedFile> = {
  fields: ['name', 'folders'],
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

export function indexNames(paths: readonly string[], root: string | undefined): PackedNames {
  const names = new MiniSearch(OPTIONS);
  names.addAll(paths.map((path, id) => ({ id, ...namesOfPath(path, root) })));
  return { json: JSON.stringify(names) };
}

export function loadNames({ json }: PackedNames): Names {
  return MiniSearch.loadJS(JSON.parse(json) as AsPlainObject, OPTIONS);
}
