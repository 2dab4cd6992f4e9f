/** Runs patterns over text. It lives on a thread of its own, which is stopped when a pattern takes too long. */
import type { Pattern } from '../../core/query/pattern';
import { compile, matchingLines, matchingRanges, type Ranges } from '../../core/retrieve/scan';
import { PageCache, type PageLoader, type TextPlace } from '../library/pages';

const CACHED_CHARACTERS = 128_000_000;

export type Scanner = ReturnType<typeof createScanner>;

export function createScanner(loadPages: PageLoader) {
  const pages = new PageCache(loadPages, CACHED_CHARACTERS);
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
