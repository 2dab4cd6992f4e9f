/** The MiniSearch index of paths, one document a file. */
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import { namesOfPath } from '../text/paths';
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

export function indexNames(paths: readonly string[], root: string | undefined): PackedNames {
  const names = new MiniSearch(OPTIONS);
  names.addAll(paths.map((path, id) => ({ id, ...namesOfPath(path, root) })));
  return { json: JSON.stringify(names) };
}

export function loadNames({ json }: PackedNames): Names {
  return MiniSearch.loadJS(JSON.parse(json) as AsPlainObject, OPTIONS);
}
