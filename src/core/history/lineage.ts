/** Puts each commit's changes under the paths that the files have today. */
import { isMerge, type Change, type Commit } from './log';

/** One file through its renames. */
interface Lineage {
  path: string;
  /** Whether the commit that made it has been met. */
  hasStart: boolean;
  /** The file that it turned out to be. */
  same?: Lineage;
  /** Today's uid of each definition that had another in older commits, both without the path. Empty if it is gone. */
  aliases: Map<string, string>;
}

export interface Touch {
  commit: Commit;
  files: string[];
  /** Uids. */
  symbols: string[];
}

function latest(lineage: Lineage): Lineage {
  return lineage.same ? latest(lineage.same) : lineage;
}

/** What a change's symbols are called today. It then steps the file's names back to before the change. */
function symbolsOf({ symbols = [], moves = [] }: Change, { aliases }: Lineage): string[] {
  const today = (symbol: string) => aliases.get(symbol) ?? symbol;
  const named = symbols.map(today).filter(Boolean);
  const older = moves.map(([before, now]) => [before, today(now)]);
  for (const [before, symbol] of older) aliases.set(before, symbol);
  return named;
}

/** The commits that count, newest first, with what they changed of the files that `exists` accepts. */
export function touchesOf(commits: readonly Commit[], exists: (path: string) => boolean): Touch[] {
  /** By the path in older commits than the one at hand. Null where an unrelated file may have had the path. */
  const lineages = new Map<string, Lineage | null>();

  function lineageOf({ path, isAdded }: Change): Lineage | null {
    if (!lineages.has(path)) lineages.set(path, { path, hasStart: false, aliases: new Map() });
    const lineage = lineages.get(path)!;
    if (lineage && isAdded) lineage.hasStart = true;
    return lineage;
  }

  function rename(from: string, lineage: Lineage): void {
    // A branch that had not seen the rename may have gone on to change the file under its old name.
    const stray = lineages.get(from);
    const isStray = stray && !stray.hasStart && !exists(latest(stray).path) && latest(stray) !== latest(lineage);
    if (isStray) latest(stray).same = lineage;
    lineages.set(from, lineage);
  }

  const traced = commits.map((commit) => {
    const found = commit.changes.map((change) => ({ change, lineage: lineageOf(change) }));
    for (const { change } of found) if (change.from) lineages.set(change.path, null);
    for (const { change, lineage } of found) if (change.from && lineage) rename(change.from, lineage);
    const changed = found.flatMap(({ change, lineage }) =>
      lineage ? [{ lineage, symbols: symbolsOf(change, lineage) }] : [],
    );
    return { commit, changed };
  });

  return traced
    .filter(({ commit }) => !isMerge(commit) && !commit.isSweeping)
    .map(({ commit, changed }) => {
      const placed = changed.map(({ lineage, symbols }) => ({ path: latest(lineage).path, symbols }));
      const kept = placed.filter(({ path }) => exists(path));
      const symbols = kept.flatMap(({ path, symbols }) => symbols.map((symbol) => `${path}::${symbol}`));
      return { commit, files: [...new Set(kept.map(({ path }) => path))], symbols: [...new Set(symbols)] };
    })
    .filter(({ files }) => files.length > 0);
}
