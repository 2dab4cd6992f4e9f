/** Text is stored in pages, and read only when something needs it. */
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../core/index/catalogue';
import { countBelow } from '../../core/model/sorted';
import type { Store } from '../ports/store';
import { pageKey } from './parts';
import { damaged } from './records';

export type Page = string[];
export type PageLoader = (keys: string[]) => Promise<Page[]>;

/** Where one file's text is. */
export interface TextPlace {
  page: string;
  position: number;
}

type ShardText = { id: string; catalogue: Catalogue };

export function placeOfText(family: string, { id, catalogue }: ShardText, slot: number): TextPlace {
  const page = countBelow(catalogue.pageStarts, slot + 1) - 1;
  return { page: pageKey(family, id, page), position: slot - catalogue.pageStarts[page] };
}

export function pageKeysOf(family: string, { id, catalogue }: ShardText): string[] {
  return Array.from(catalogue.pageStarts.subarray(1), (_, page) => pageKey(family, id, page));
}

export function pagesFrom(store: Store): PageLoader {
  return async (keys) => {
    const pages = await store.get(keys);
    if (pages.includes(undefined)) throw damaged();
    return pages as Page[];
  };
}

export class PageCache {
  private readonly pages: LRUCache<string, Page>;

  constructor(
    private readonly load: PageLoader,
    characters: number,
  ) {
    const sizeCalculation = (page: Page) => page.reduce((sum, text) => sum + text.length, 1);
    this.pages = new LRUCache({ maxSize: characters, sizeCalculation });
  }

  async texts(places: readonly TextPlace[]): Promise<string[]> {
    const found = new Map(places.map(({ page }) => [page, this.pages.get(page)]));
    const missing = [...found.keys()].filter((key) => !found.get(key));
    for (const [position, page] of (missing.length ? await this.load(missing) : []).entries()) {
      found.set(missing[position], page);
      this.pages.set(missing[position], page);
    }
    return places.map(({ page, position }) => found.get(page)![position]);
  }
}
