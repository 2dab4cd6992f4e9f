/** The words of a query as weighted terms, and what kind of query they make. */
import { stem } from 'porter2';
import { termsOf } from '../text/terms';
import { partsOf, wordsOf } from '../text/words';
import { STOP_WORDS } from './stop-words';

export interface QueryTerm {
  term: string;
  /** As the user would recognise it. */
  shown: string;
  /** 0 for a stop word, which counts only within a message. */
  weight: number;
  /** A `part` of a word, a `whole` identifier of several parts, or two neighbouring words `joined`. */
  role: 'part' | 'whole' | 'joined';
}

export interface Wording {
  /** What is embedded. */
  text: string;
  /** The part that says what is wanted: all of a short query, and the first line of a report. */
  title: string;
  /** What looks like a file's path or name. */
  paths: string[];
  terms: QueryTerm[];
  /** For each word in order, the position in `terms` of the term for all of it. */
  sequence: number[];
  /** Neighbouring parts, stop words aside, as positions in `terms`. */
  pairs: [number, number][];
  /** The words that may be names in the code, as typed, with how surely each is one. */
  identifiers: Map<string, number>;
  style: 'symbol' | 'sentence' | 'report';
}

const JOINED_WEIGHT = 0.5;
const QUALIFIED_NAME = /^[\p{L}\p{N}\p{M}_]+((\.|::|->|[#\\:])[\p{L}\p{N}\p{M}_]+)*[?!]?(\(\))?$/u;

function pathsIn(text: string): string[] {
  const pieces = text.replaceAll('\\', '/').match(/[\p{L}\p{N}_./@+-]+/gu) ?? [];
  return [
    ...new Set(
      pieces.map((piece) => piece.replace(/^\.?\/|\.+$/g, '')).filter((piece) => /\.[a-z]\w{0,6}$/.test(piece)),
    ),
  ];
}

export function wordingOf(text: string): Wording {
  const words = wordsOf(text).filter((word) => termsOf(word).length > 0);
  const isSymbol = QUALIFIED_NAME.test(text.trim());
  const keepsAll = isSymbol || words.every((word) => STOP_WORDS.has(word.toLowerCase()));
  const wording: Wording = {
    text,
    title: text,
    paths: pathsIn(text),
    terms: [],
    sequence: [],
    pairs: [],
    identifiers: new Map(),
    style: isSymbol ? 'symbol' : 'sentence',
  };
  const positions = new Map<string, number>();

  function add(term: QueryTerm): number {
    if (!positions.has(term.term)) positions.set(term.term, wording.terms.push(term) - 1);
    const position = positions.get(term.term)!;
    if (term.weight > wording.terms[position].weight) wording.terms[position] = term;
    return position;
  }

  let previous = -1;
  let previousWord = '';
  for (const word of words) {
    const terms = termsOf(word);
    const parts = terms.length > 1 ? partsOf(word) : [word.toLowerCase()];
    const isStop = !keepsAll && STOP_WORDS.has(word.toLowerCase());
    let position = -1;
    parts.forEach((part, index) => {
      position = add({ term: terms[index], shown: part, weight: isStop ? 0 : 1, role: 'part' });
      if (isStop) return;
      if (previous >= 0 && previous !== position) wording.pairs.push([previous, position]);
      previous = position;
    });
    if (terms.length > 1) position = add({ term: terms.at(-1)!, shown: word, weight: 1, role: 'whole' });
    wording.sequence.push(position);

    const joined = previousWord + parts.join('');
    if (previousWord && !isStop) add({ term: stem(joined), shown: joined, weight: JOINED_WEIGHT, role: 'joined' });
    previousWord = isStop ? '' : parts.join('');
    if (!isStop) wording.identifiers.set(word, isSymbol || terms.length > 1 ? 1 : /^\p{Lu}/u.test(word) ? 0.5 : 0.25);
  }
  return wording;
}
