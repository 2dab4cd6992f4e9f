import { stem } from 'porter2';
import { partsOf } from './words';

/** The term that stands for a whole word, so that `flush_all`, `flushAll` and `FlushAll` are one. */
export function wholeTerm(parts: readonly string[]): string {
  return stem(parts.join(''));
}

/** What a word is indexed under: its stemmed parts, and itself as a whole. */
export function termsOf(word: string): string[] {
  const parts = partsOf(word);
  const terms = parts.map(stem);
  if (parts.length > 1) terms.push(wholeTerm(parts));
  return terms;
}
