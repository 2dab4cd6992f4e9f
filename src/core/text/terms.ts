import { stem } from 'porter2';
import { partsOf, wordsOf } from './words';

/**
 * What a word is indexed under: its stemmed parts, and last itself as a whole, so that `flush_all`, `flushAll` and
 * `FlushAll` share a term. A number such as `0x1f2e` has no parts worth finding.
 */
export function termsOf(word: string, stemOf: (part: string) => string = stem): string[] {
  if (/^\d/.test(word)) return [word.toLowerCase()];
  const parts = partsOf(word);
  const terms = parts.map((part) => stemOf(part));
  if (parts.length > 1) terms.push(stemOf(parts.join('')));
  return terms;
}

export function termsIn(text: string): string[] {
  return wordsOf(text).flatMap((word) => termsOf(word));
}
