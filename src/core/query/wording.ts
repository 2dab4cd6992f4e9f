/** The words of a query as weighted terms, and what kind of query they make. */
import { stem } from 'porter2';
import { partsOf } from '../text/parts';
import { termsOf } from '../text/terms';
import { scanWords } from '../text/words';
import { isReport, readReport, type Excerpt, type Frame } from './report';
import { STOP_WORDS } from './stop-words';
import { VAGUE_TERMS } from './vague-words';

export interface QueryTerm {
  term: string;
  /** As the user would recognise it. */
  shown: string;
  /** 0 for a stop word, which counts only within a message. */
  weight: number;
  /** A `part` of a word, a `whole` identifier of several parts, or two neighbouring words `joined`. */
  role: 'part' | 'whole' | 'joined';
}

/** A name; plain words; words that name code or a change to it; pasted text. */
export const STYLES = ['symbol', 'question', 'task', 'report'] as const;

export interface Wording {
  /** The part that says what is wanted: all of a short query, and the first line of a report. */
  title: string;
  /** What is embedded. */
  text: string;
  terms: QueryTerm[];
  /** Successive words of what may be a message, each as the term for all of it. */
  successions: [string, string][];
  /** Neighbouring parts, stop words aside. */
  pairs: [string, string][];
  /** The words that may be names in the code, as typed, with how surely each is one. */
  identifiers: Map<string, number>;
  /** What looks like a file's path or name. */
  paths: string[];
  frames: Frame[];
  style: (typeof STYLES)[number];
}

const JOINED_WEIGHT = 0.5;
const VAGUE_SHARE = 0.35;
const MOST_SUCCESSIONS = 80;
const EMBEDDED_CHARACTERS = 1500;
const QUALIFIED_NAME = /^[\p{L}\p{N}\p{M}_]+((\.|::|->|[#\\:])[\p{L}\p{N}\p{M}_]+)*[?!]?(\(\))?$/u;
const CHANGE =
  /^(\S+: |\[\S+\] )|^(fix|add|remove|use|make|allow|avoid|support|update|improve|don't|do not|prevent|refactor|simplify|rename|move|drop|deprecate|ensure|handle|implement|replace|revert|change|correct)(ed|e?s|d)? |`/i;

function pathsIn(text: string): string[] {
  const pieces = text.replaceAll('\\', '/').match(/[\p{L}\p{N}_./@+-]+/gu) ?? [];
  const cleaned = pieces.map((piece) => piece.slice(-300).replace(/^\.?\/|\.$/g, ''));
  return [...new Set(cleaned.filter((piece) => /\.[a-z]\w{0,6}$/.test(piece)))];
}

/** How surely a word names something in the code, by its form and the characters around it. */
function surenessOf(text: string, start: number, end: number, partCount: number): number {
  const [before, after] = [text.slice(Math.max(start - 2, 0), start), text.slice(end, end + 2)];
  if (partCount > 1 || text[start] === '_' || /^(\(|`|::)/.test(after) || /(`|::|\w[.#])$/.test(before)) return 1;
  return /\p{Lu}/u.test(text[start]) && (start > 0 || /^[.#]\w/.test(after)) ? 0.5 : 0.25;
}

class Reading {
  readonly terms = new Map<string, QueryTerm>();
  readonly successions: Wording['successions'] = [];
  readonly pairs: Wording['pairs'] = [];
  readonly identifiers: Wording['identifiers'] = new Map();

  constructor(private readonly keepsStopWords: boolean) {}

  private add(term: string, shown: string, weight: number, role: QueryTerm['role']): void {
    const known = this.terms.get(term);
    if (!known || (known.role === 'joined' && role !== 'joined')) this.terms.set(term, { term, shown, weight, role });
    else if (role !== 'joined' || known.role === 'joined') known.weight += weight;
  }

  read({ text, weight, isMessage }: Excerpt): void {
    let previous = { part: '', whole: '', spelling: '' };
    scanWords(text, (start, end) => {
      const word = text.slice(start, end);
      const terms = termsOf(word);
      if (terms.length === 0) return;
      const parts = terms.length > 1 ? partsOf(word) : [word.toLowerCase()];
      const sureness = surenessOf(text, start, end, parts.length);
      const isStop = !this.keepsStopWords && sureness < 1 && STOP_WORDS.has(word.toLowerCase());
      let { part: lastPart } = previous;
      parts.forEach((part, index) => {
        this.add(terms[index], part, isStop ? 0 : weight, 'part');
        if (isStop) return;
        if (lastPart && lastPart !== terms[index]) this.pairs.push([lastPart, terms[index]]);
        lastPart = terms[index];
      });

      const whole = terms.at(-1)!;
      const spelling = isStop ? '' : parts.join('');
      if (terms.length > 1) this.add(whole, word, weight, 'whole');
      if (previous.spelling && spelling) {
        this.add(stem(previous.spelling + spelling), previous.spelling + spelling, weight * JOINED_WEIGHT, 'joined');
      }
      if (isMessage && previous.whole) this.successions.push([previous.whole, whole]);
      if (!isStop)
        this.identifiers.set(word, Math.max(sureness * Math.min(weight, 1.5), this.identifiers.get(word) ?? 0));
      previous = { part: lastPart, whole, spelling };
    });
  }
}

function styleOf(text: string, identifiers: Wording['identifiers']): Wording['style'] {
  if (isReport(text)) return 'report';
  if (QUALIFIED_NAME.test(text.trim())) return 'symbol';
  return CHANGE.test(text.trim()) && identifiers.size > 0 ? 'task' : 'question';
}

export function wordingOf(text: string): Wording {
  const { excerpts, frames } = isReport(text)
    ? readReport(text)
    : { excerpts: [{ text, weight: 1, isMessage: true }], frames: [] };
  const isSymbol = QUALIFIED_NAME.test(text.trim());
  let reading = new Reading(isSymbol);
  for (const excerpt of excerpts) reading.read(excerpt);
  if (reading.identifiers.size === 0) {
    reading = new Reading(true);
    for (const excerpt of excerpts) reading.read(excerpt);
  }

  const { identifiers, pairs, successions } = reading;
  if (isSymbol) for (const word of identifiers.keys()) identifiers.set(word, 1);
  const terms = [...reading.terms.values()].map((term) => {
    // A word that is said again counts for more, but not for as much again.
    const weight = term.weight > 1 ? (5 * term.weight) / (term.weight + 4) : term.weight;
    return { ...term, weight: !isSymbol && VAGUE_TERMS.has(term.term) ? VAGUE_SHARE * weight : weight };
  });
  const all = excerpts.map((excerpt) => excerpt.text).join('\n');
  const title = excerpts[0].text;
  return {
    title,
    text: excerpts.length > 1 ? `${title}\n${title}\n${all.slice(0, EMBEDDED_CHARACTERS)}` : all,
    terms,
    successions: successions.slice(0, MOST_SUCCESSIONS),
    pairs,
    identifiers,
    paths: pathsIn(all),
    frames,
    style: styleOf(text, identifiers),
  };
}
