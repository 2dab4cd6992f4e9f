/** Narrows an exact search to the files that hold its words, by searching each shard's far smaller vocabulary first. */
import type { RepoIndex, Shard } from '../index/repo-index';
import { countBelow } from '../model/sorted';
import type { Pattern } from '../query/pattern';
import { visitFiles } from './keywords';

/** Further pieces cost a pass over the vocabulary each, and seldom rule out more. */
const MOST_PIECES = 2;

function markHolders(shard: Shard, piece: RegExp, mark: (file: number) => void): void {
  const { text, starts } = shard.tokens.words;
  const seen = new Set<number>();
  piece.lastIndex = 0;
  for (let match = piece.exec(text); match; match = piece.exec(text)) {
    const word = countBelow(starts, match.index + 1) - 1;
    const wordEnd = starts[word + 1];
    // Words lie end to end, so a match can run from one into the next.
    const isWithin = match.index + match[0].length <= wordEnd;
    if (isWithin) seen.add(shard.spellings.wholeTerms[word]);
    piece.lastIndex = wordEnd;
  }
  for (const term of seen) visitFiles(shard, term, mark);
}

/** 1 for each file that may match. */
export function possibleFiles(index: RepoIndex, pattern: Pattern): Uint8Array {
  const possible = new Uint8Array(index.files.length);
  for (const pieces of pattern.pieces) {
    const longest = pieces.toSorted((left, right) => right.length - left.length).slice(0, MOST_PIECES);
    const held = new Uint8Array(index.files.length);
    longest.forEach((piece, earlier) => {
      const regex = new RegExp(piece, pattern.flags.includes('u') ? 'giu' : 'gi');
      for (const shard of index.shards) {
        markHolders(shard, regex, (file) => {
          if (held[file] === earlier) held[file]++;
        });
      }
    });
    held.forEach((count, file) => (possible[file] |= Number(count === longest.length)));
  }
  for (const { id, shard, slot } of index.files) {
    if (shard.tokens.hasLongWord[slot]) possible[id] = 1;
  }
  return possible;
}
