/** Names each group of files after the folders and files that make up most of it. */
import { baseNameOf, folderOf, foldersAbove } from '../text/paths';
import type { Nodes } from './nodes';

/** A group owns a folder when it has this share of what is in it. */
const OWNED_SHARE = 0.7;
/** A name lists pieces until they make up this share of the group. */
const NAMED_SHARE = 0.6;
const MAX_PIECES = 3;
const SAYS_NOTHING = /^(?:src|sources?|lib|main|java|kotlin|scala|packages|pkg|crates|index|mod|__init__|init)$/i;

function add(totals: Map<string, number>, key: string, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

function labelOf(piece: string, isFile: boolean, top: string): string {
  const path = isFile ? piece.replace(/(?<=[^/])\.[^/]*$/, '') : piece;
  const meaningful = (from: string) => from.split('/').filter((segment) => !SAYS_NOTHING.test(segment));
  const below = meaningful(path.slice(top === '' ? 0 : top.length + 1));
  return below.slice(-2).join('/') || meaningful(path).at(-1) || baseNameOf(path);
}

/** Writes `a/b` and `a/c` as `a/b, c`. */
function joinLabels(labels: string[]): string {
  const isBeside = (label: string, index: number) => index > 0 && folderOf(label) === folderOf(labels[index - 1]);
  return labels.map((label, index) => (isBeside(label, index) ? baseNameOf(label) : label)).join(', ');
}

/** The names are distinct. `weightOf` says how much a file counts. */
export function nameGroups(
  { files }: Nodes,
  groups: readonly number[][],
  weightOf: (file: number) => number,
): string[] {
  const totalsOf = (members: readonly number[]) => {
    const totals = new Map<string, number>();
    for (const file of members)
      for (const folder of foldersAbove(files[file].path)) add(totals, folder, weightOf(file));
    return totals;
  };
  const all = groups.flat();
  if (all.length === 0) return [];
  const totals = totalsOf(all);
  const top = foldersAbove(files[all[0]].path).find((folder) => totals.get(folder) === totals.get(''))!;

  const taken = new Set<string>();
  return groups.map((members) => {
    const own = totalsOf(members);
    const isOwned = (folder: string) =>
      (folder.length > top.length || (groups.length === 1 && folder === top && top !== '')) &&
      own.get(folder)! >= OWNED_SHARE * totals.get(folder)!;
    const pieces = new Map<string, number>();
    for (const file of members) {
      const { path } = files[file];
      const folder = members.length > 1 ? foldersAbove(path).findLast(isOwned) : undefined;
      add(pieces, folder ?? path, weightOf(file));
    }
    const labels: string[] = [];
    let named = 0;
    for (const [piece, weight] of [...pieces].sort((first, second) => second[1] - first[1])) {
      if (labels.length === MAX_PIECES || named >= NAMED_SHARE * own.get('')!) break;
      const label = labelOf(piece, !own.has(piece), top);
      if (!labels.includes(label)) labels.push(label);
      named += weight;
    }
    const name = joinLabels(labels);
    const distinct = taken.has(name) ? `${name} (${files[members[0]].path})` : name;
    taken.add(distinct);
    return distinct;
  });
}
