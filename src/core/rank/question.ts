/** A query, made ready to weigh files against. */
import type { RepoIndex } from '../index/repo-index';
import { TRAITS } from '../index/traits';
import type { Scope } from '../query/parse';
import type { QueryTerm, Wording } from '../query/wording';
import { HitFinder } from '../retrieve/hits';
import { lookUp, rarityOf, type Lookup } from '../retrieve/keywords';
import { termsIn } from '../text/terms';
import type { Meaning } from './meaning';

export interface Question {
  wording: Wording;
  lookup: Lookup;
  scope: Scope;
  finder: HitFinder;
  /** Each term's value. */
  values: Float64Array;
  /** The same for the terms that are parts of words, which between them spell the query once, as shares of 1. */
  shares: Float64Array;
  /** Each term's position by its text. */
  positions: Map<string, number>;
  /** The traits that the query asks for. */
  wantedTraits: number;
  /** The languages that it names. */
  languages: Set<string>;
  /** Absent when vectors take no part. */
  meaning?: Meaning;
}

const ASKS: [number, RegExp][] = [
  [TRAITS.test, /\b(tests?|tested|testing|specs|fixtures?)\b|\b(test_\w|Test[A-Z])/],
  [TRAITS.test, /^(Tests?|Testing)\b/],
  [TRAITS.docs, /\b(docs?|documentation|documented|readme|guide|tutorial|manual)\b/i],
  [TRAITS.example, /\b(examples?|demos?|samples?)\b/i],
  [TRAITS.notice, /\b(changelog|release notes|licen[cs]e)\b/i],
  [TRAITS.translation, /\b(translations?|translated)\b/i],
  [TRAITS.tooling, /\b(benchmarks?|ci|workflows?|build scripts?)\b/i],
];

/** Language names and extensions that are also everyday words count only with a capital. */
const EVERYDAY =
  /^(.{1,2}|text|make|shell|header|less|diff|patch|ini|env|log|map|lock|conf|config|properties|proto|swift|dart|mod|inc|def|cmd|bat|plain|rest|gradle)$/;

/** “How does Flask sign cookies?” asks nothing about the word Flask. */
const OWN_NAME_SHARE = 0.25;
const MOST_TERMS = 64;
const MOST_WEIGHED = 1000;

/** Of a long text, the terms that tell most, and with no weight those that its messages need. */
function tellingTerms(indexes: readonly RepoIndex[], { terms, successions }: Wording): QueryTerm[] {
  if (terms.length <= MOST_TERMS) return terms;
  const promise = ({ weight, role }: QueryTerm) => weight * (role === 'whole' ? 3 : 1);
  const weighed = lookUp(
    indexes,
    terms.toSorted((left, right) => promise(right) - promise(left)).slice(0, MOST_WEIGHED),
  ).terms;
  const best = weighed.filter(({ value }) => value > 0).sort((left, right) => right.value - left.value);
  const telling = new Set(best.slice(0, MOST_TERMS).map(({ term }) => term));
  const inMessages = new Set(successions.flat());
  return terms.flatMap((term) =>
    telling.has(term.term) ? [term] : inMessages.has(term.term) ? [{ ...term, weight: 0 }] : [],
  );
}

export function questionOf(
  indexes: readonly RepoIndex[],
  wording: Wording,
  scope: Scope,
  languagesNamed: (word: string) => string[],
): Question {
  const ownNames = new Set(indexes.flatMap(({ name }) => termsIn(name.split('/').at(-1)!)));
  const isOwnName = ({ term }: QueryTerm) => ownNames.has(term) && wording.identifiers.size > 2;
  const terms = tellingTerms(indexes, wording).map((term) =>
    isOwnName(term) ? { ...term, weight: OWN_NAME_SHARE * term.weight } : term,
  );
  const lookup = lookUp(indexes, terms);
  const values = Float64Array.from(lookup.terms, ({ value }) => value);
  // A word that no text holds can still be in a path.
  const parts = lookup.terms.map(({ role, weight, frequency }) =>
    role === 'part' ? weight * rarityOf(frequency || lookup.fileCount / 8, lookup.fileCount) : 0,
  );
  const total = parts.reduce((sum, value) => sum + value, 0) || 1;
  const named = [...wording.identifiers.keys()].filter((word) => !EVERYDAY.test(word));
  return {
    wording,
    lookup,
    scope,
    finder: new HitFinder(lookup, scope),
    values,
    shares: Float64Array.from(parts, (value) => value / total),
    positions: new Map(lookup.terms.map(({ term }, position) => [term, position])),
    wantedTraits: ASKS.reduce((traits, [trait, ask]) => (ask.test(wording.title) ? traits | trait : traits), 0),
    languages: new Set(wording.style === 'question' ? named.flatMap(languagesNamed) : []),
  };
}
