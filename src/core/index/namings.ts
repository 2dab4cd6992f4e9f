/** Which terms stand in the names that a shard's files define. */
import { compact, type UintArray } from '../model/int-list';
import { countBelow } from '../model/sorted';
import { transpose, type Postings, type Spellings } from './postings';
import type { Tokens } from './tokens';

export interface Words {
  tokens: Tokens;
  postings: Postings;
  spellings: Spellings;
}

export interface Namings {
  /** For each posting, how many of the file's names hold its term. */
  counts: Uint8ClampedArray;
  /** The positions of the terms that are parts of names, which a typo can be corrected to. */
  parts: UintArray;
}

/** The tokens whose zone is `firstNameZone` or above are names. A name that a file defines twice counts once. */
export function namingsOf({ tokens, postings, spellings }: Words, zones: Uint8Array, firstNameZone: number): Namings {
  const wordCount = spellings.wholeTerms.length;
  const termsOfWord = transpose({ starts: spellings.starts, items: spellings.words }, wordCount);
  const counts = new Uint8ClampedArray(postings.slots.length);
  const parts = new Set<number>();
  const lastSlots = new Int32Array(wordCount).fill(-1);

  function count(word: number, slot: number): void {
    const terms = termsOfWord.items.subarray(termsOfWord.starts[word], termsOfWord.starts[word + 1]);
    for (const term of terms) {
      const first = postings.starts[term];
      counts[first + countBelow(postings.slots.subarray(first, postings.starts[term + 1]), slot)]++;
      if (terms.length === 1 || term !== spellings.wholeTerms[word]) parts.add(term);
    }
  }

  tokens.starts.subarray(1).forEach((end, slot) => {
    for (let token = tokens.starts[slot]; token < end; token++) {
      if (zones[token] < firstNameZone || lastSlots[tokens.tokens[token]] === slot) continue;
      lastSlots[tokens.tokens[token]] = slot;
      count(tokens.tokens[token], slot);
    }
  });
  return { counts, parts: compact(Uint32Array.from(parts).sort(), postings.starts.length) };
}
