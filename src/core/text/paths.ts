/** What a path calls its file. */
const STANDS_FOR_FOLDER = /^(index|mod|__init__|init|lib|main|package|\+page|\+layout|\+server|page|route)$/;

const withoutExtension = (name: string) => name.replace(/(?<=.)(\.d)?\.[^.]*$/, '');

/** A file's name without its extension, and its folders below `root`. An `index` file takes its folder's name. */
export function namesOfPath(path: string, root: string | undefined): { name: string; folders: string } {
  const segments = (root ? path.slice(root.length + 1) : path).split('/');
  const name = withoutExtension(segments.pop()!);
  const folder = STANDS_FOR_FOLDER.test(name) ? segments.findLast((segment) => segment !== 'src') : undefined;
  return { name: folder ?? name, folders: segments.join('/') };
}

/** As little of a path as tells the file from others: `engine.py`, but `http/__init__.py`. */
export function shortPath(path: string): string {
  const segments = path.split('/');
  return segments.slice(STANDS_FOR_FOLDER.test(withoutExtension(segments.at(-1)!)) ? -2 : -1).join('/');
}
