import { LRUCache } from 'lru-cache';
import { extname } from 'pathe';
import { createSubscriber } from 'svelte/reactivity';
import type { Coloured } from './pieces';

/** Text past this is shown plain, so that a minified file cannot hold up the page. */
const LONGEST_TEXT = 4000;

const known = new LRUCache<string, Coloured[]>({ max: 300 });

function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function parse(path: string, text: string): Promise<Coloured[]> {
  await afterPaint();
  const { colour, loadLanguage } = await import('./colours');
  const language = await loadLanguage(path);
  return language ? colour(text, language) : [];
}

/**
 * Reactive. Parsing takes as long as the rest of a keystroke, so new text is painted plain first. It stays plain if
 * its language cannot be fetched.
 */
export function snippetColours(path: string, text: string): Coloured[] {
  const head = text.slice(0, LONGEST_TEXT);
  const key = `${extname(path) || path} ${head}`;
  const colours = known.get(key);
  if (colours) return colours;

  const subscribe = createSubscriber((update) => {
    parse(path, head).then(
      (parsed) => {
        known.set(key, parsed);
        update();
      },
      () => {},
    );
  });
  subscribe();
  return [];
}
