/** Words that occur with some keywords in this repository, far more than they do elsewhere in it. */
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import type { Suggestion } from '../model/results';
import { bestOf } from '../model/sorted';
import { stringAt } from '../model/table';
import { STOP_WORDS } from '../query/stop-words';
import { wordingOf } from '../query/wording';
import { spellingOf } from '../retrieve/correct';
import { HitFinder } from '../retrieve/hits';
import { frequencyOf, lookUp, rarityOf, scoreBodies, type Lookup } from '../retrieve/keywords';
import { termsOf } from '../text/terms';

const SAMPLED_FILES = 40;
const SAMPLED_HITS = 30;
/** Words this many tokens apart, or fewer, occur together. */
const REACH = 10;
const WEIGHED_TERMS = 120;
/** A term in more than this share of the files is the language's own, or says as little. */
const COMMON_SHARE = 0.5;

/** Words that many languages put next to everything. */
const SYNTAX = new Set(
  `async await bool break case class const def else end err export false final fn func function import int let mut new nil
  none null param private pub public return self static str string struct true type use val var void`.split(/\s+/),
);

interface Tally {
  /** The places at which it stands near a keyword, and the files that have one. */
  count: number;
  files: Set<IndexedFile>;
  /** Positions in the list of keywords. */
  keywords: Set<number>;
}

function tallyNeighbours(files: readonly IndexedFile[], lookup: Lookup, needed: number): Map<string, Tally> {
  const finder = new HitFinder(lookup, {});
  const tallies = new Map<string, Tally>();
  const partsOfWord = new Map<string, string[]>();
  for (const file of files) {
    const hits = finder.find(file);
    if (new Set(hits.terms).size < needed) continue;
    const { tokens, starts, words } = file.shard.tokens;
    const run = tokens.subarray(starts[file.slot], starts[file.slot + 1]);
    const step = Math.ceil(hits.terms.length / SAMPLED_HITS);
    for (let hit = 0; hit < hits.terms.length; hit += step) {
      const near = new Set<string>();
      for (const id of run.subarray(Math.max(hits.positions[hit] - REACH, 0), hits.positions[hit] + REACH + 1)) {
        const word = stringAt(words, id);
        if (!partsOfWord.has(word)) {
          const terms = STOP_WORDS.has(word.toLowerCase()) ? [] : termsOf(word);
          partsOfWord.set(word, terms.length > 1 ? terms.slice(0, -1) : terms);
        }
        for (const term of partsOfWord.get(word)!) near.add(term);
      }
      for (const term of near) {
        const tally = tallies.get(term) ?? { count: 0, files: new Set(), keywords: new Set() };
        tally.count++;
        tally.files.add(file);
        tally.keywords.add(hits.terms[hit]);
        tallies.set(term, tally);
      }
    }
  }
  return tallies;
}

/** `expand` gives companions of any keyword. `narrow` gives words that divide the files which hold all of them. */
export function suggestKeywords(
  index: RepoIndex,
  keywords: readonly string[],
  mode: 'expand' | 'narrow',
  count: number,
): Suggestion[] {
  const typed = keywords.flatMap((keyword) =>
    wordingOf(keyword)
      .terms.filter(({ role, weight }) => role === 'part' && weight > 0)
      .map((term) => ({ ...term, shown: keyword })),
  );
  const own = [...new Map(typed.map((term) => [term.term, term])).values()];
  const lookup = lookUp([index], own);
  const files = bestOf(scoreBodies(index, lookup), SAMPLED_FILES).map((file) => index.files[file]);
  const known = lookup.terms.filter(({ frequency }) => frequency > 0).length;
  const tallies = tallyNeighbours(files, lookup, mode === 'narrow' ? known : 1);

  const isFit = (term: string) =>
    /^\p{L}/u.test(term) &&
    !/^[a-z]{1,2}$/.test(term) &&
    !STOP_WORDS.has(term) &&
    !own.some((each) => each.term === term);
  const strengthOf = ({ count, files }: Tally) => Math.sqrt(count * files.size);
  const weighed = [...tallies]
    .filter(([term]) => isFit(term))
    .sort(([, left], [, right]) => strengthOf(right) - strengthOf(left))
    .slice(0, WEIGHED_TERMS)
    .map(([term, tally]) => {
      const frequency = frequencyOf([index], term);
      const commonness = frequency > COMMON_SHARE * index.files.length ? 0.1 : 1;
      const division = mode === 'narrow' ? 1.05 - tally.files.size / files.length : 1;
      const rarity = rarityOf(frequency, index.files.length);
      return { term, tally, score: strengthOf(tally) * rarity * commonness * division * tally.keywords.size };
    });

  const suggestions: Suggestion[] = [];
  for (const { term, tally } of weighed.sort((left, right) => right.score - left.score)) {
    const keyword = spellingOf([index], term);
    if (SYNTAX.has(keyword)) continue;
    const cooccurs_with = [...new Set([...tally.keywords].sort().map((position) => own[position].shown))];
    if (suggestions.push({ keyword, count: tally.count, cooccurs_with }) === count) break;
  }
  return suggestions;
}
