import { stem } from 'porter2';
import { partsOf } from './parts';
import { splitWords } from './words';

const MOST_REMEMBERED = 50_000;
const stems = new Map<string, string>();

/** Code says a few thousand parts over and over, so their stems are remembered. */
export function stemOf(part: string): string {
  let stemmed = stems.get(part);
  if (stemmed === undefined) {
    if (stems.size === MOST_REMEMBERED) stems.clear();
    stemmed = stem(part);
    stems.set(part, stemmed);
  }
  return stemmed;
}

/**
 * What a word is indexed under: its stemmed parts, and last itself as a whole, so that `flush_all`, `flushAll` and
 * `FlushAll` share a term. A number such as `0x1f2e` has no parts worth finding.
 */
export function termsOf(word: string): string[] {
  if (word[0] >= '0' && word[0] <= '9') return [word.toLowerCase()];
  const parts = partsOf(word);
  const terms = parts.map(stemOf);
  if (parts.length > 1) terms.push(stem(parts.join('')));
  return terms;
}

export function termsIn(text: string): string[] {
  return splitWords(text, termsOf);
}
