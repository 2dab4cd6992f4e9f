/** Runs patterns over text. It lives on a thread of its own, which is stopped when a pattern takes too long. */
import { LIMITS } from '../../core/model/limits';
import type { Pattern } from '../../core/query/pattern';
import { compile, matchingLines, matchingRanges, type Ranges } from '../../core/retrieve/scan';
import { PageCache, type PageLoader, type TextPlace } from '../library/pages';

export type Scanner = ReturnType<typeof createScanner>;

/** Between them, the scanners can keep all the text of the largest repository. */
export function createScanner(loadPages: PageLoader, scanners = 1) {
  const pages = new PageCache(loadPages, Math.ceil(LIMITS.textBytes / scanners));
  return {
    /** A step of its own, so that the time that reading takes is not held against a pattern. */
    async load(keys: string[]): Promise<void> {
      await pages.texts(keys.map((page) => ({ page, position: 0 })));
    },
    /** For each file, its count of matching lines and then those lines. */
    async linesIn(pattern: Pattern, places: TextPlace[], ranges?: Ranges[]): Promise<Uint32Array> {
      const regex = compile(pattern);
      return matchingLines(regex, await pages.texts(places), ranges);
    },
    async rangesIn(pattern: Pattern, texts: string[], most: number): Promise<number[][]> {
      const regex = compile(pattern);
      return texts.map((text) => matchingRanges(regex, text, most));
    },
  };
}
