import { LRUCache } from 'lru-cache';
import { SvelteMap } from 'svelte/reactivity';
import { untrack } from 'svelte';
import { extname } from 'pathe';
import type { Coloured } from './pieces';

/** Text past this is shown plain, so that a minified file cannot hold up the page. */
const LONGEST_TEXT = 4000;

const painters = new SvelteMap<string, (text: string) => Coloured[]>();
const requested = new Set<string>();
const painted = new LRUCache<string, Coloured[]>({ max: 300 });

async function loadPainter(kind: string, path: string) {
  const { colour, loadLanguage } = await import('./colours');
  const language = await loadLanguage(path);
  if (language) painters.set(kind, (text) => colour(text, language));
}

/** Reactive: there are no colours until the language has arrived, and none if it cannot be fetched. */
export function snippetColours(path: string, text: string): Coloured[] {
  const kind = extname(path) || path;
  if (!requested.has(kind)) {
    requested.add(kind);
    untrack(() => loadPainter(kind, path)).catch(() => requested.delete(kind));
  }
  const paint = painters.get(kind);
  if (!paint) return [];
  const head = text.slice(0, LONGEST_TEXT);
  const key = `${kind} ${head}`;
  if (!painted.has(key)) painted.set(key, paint(head));
  return painted.get(key)!;
}
