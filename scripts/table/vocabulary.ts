import { stem } from 'porter2';
import { partsOf } from '../../src/core/text/parts';
import { wordsOf } from '../../src/core/text/words';
import type { Pair } from './sources';

/** Letters, or a short number such as a status code. */
const SHAPE = /^([a-z]{1,20}|\d{1,3})$/;
/** A use in prose counts as this many in code, since queries are prose. */
const PROSE_USES = 4;

/** Finds the stems that many projects use. A vote is the log of the uses, so no project fills the table with its names. */
export class Census {
  private readonly stems = new Map<string, { votes: number; projects: number; spelling: string; uses: number }>();

  add(pairs: readonly Pair[]): void {
    const words = new Map<string, number>();
    const count = (text: string, uses: number) => {
      for (const word of wordsOf(text)) words.set(word, (words.get(word) ?? 0) + uses);
    };
    for (const { prose, code } of pairs) {
      count(prose, PROSE_USES);
      count(code, 1);
    }
    const parts = new Map<string, number>();
    for (const [word, uses] of words) {
      for (const part of /^\d/.test(word) ? [word] : partsOf(word)) parts.set(part, (parts.get(part) ?? 0) + uses);
    }
    const voted = new Set<string>();
    for (const [spelling, uses] of [...parts].filter(([part]) => SHAPE.test(part)).sort((a, b) => b[1] - a[1])) {
      const stemmed = stem(spelling);
      if (voted.has(stemmed)) continue;
      voted.add(stemmed);
      const entry = this.stems.get(stemmed) ?? { votes: 0, projects: 0, spelling, uses };
      entry.votes += Math.ceil(Math.log2(1 + uses));
      entry.projects++;
      this.stems.set(
        stemmed,
        (uses - entry.uses || Number(spelling < entry.spelling)) > 0 ? { ...entry, spelling, uses } : entry,
      );
    }
  }

  /** The commonest first, each with a word that has it. */
  commonest(count: number): { stem: string; spelling: string }[] {
    return [...this.stems]
      .filter(([, { projects }]) => projects > 1)
      .sort(([stemA, a], [stemB, b]) => b.votes - a.votes || (stemA < stemB ? -1 : 1))
      .slice(0, count)
      .map(([stem, { spelling }]) => ({ stem, spelling }));
  }
}
