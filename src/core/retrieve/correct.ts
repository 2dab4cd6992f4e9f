/** Forgives typos and unfinished words. Only a word that no file holds is changed. */
import { stem } from 'porter2';
import { findTerm, seekTerm } from '../index/postings';
import type { RepoIndex, Shard } from '../index/repo-index';
import { vocabularyOf } from '../index/vocabulary';
import { stringAt } from '../model/table';
import { STOP_WORDS } from '../query/stop-words';
import { partsOf } from '../text/parts';
import { termsOf } from '../text/terms';
import { wordsOf } from '../text/words';
import { countFiles, frequencyOf } from './keywords';

export interface Correction {
  from: string;
  to: string;
}

const SHORTEST_PREFIX = 3;
const SHORTEST_TYPO = 4;
const TWO_EDITS_FROM = 9;
/** Completions tried in each shard. */
const MOST_COMPLETIONS = 40;
/** More unknown words than this are values or prose, and not slips. */
const MOST_CORRECTIONS = 4;

/** The plainest way in which live files spell a term. */
export function spellingOf(indexes: readonly RepoIndex[], term: string): string {
  let plainest: string | undefined;
  for (const shard of indexes.flatMap((index) => index.shards)) {
    const position = findTerm(shard.postings, term);
    if (countFiles(shard, position) === 0) continue;
    const { starts, words } = shard.spellings;
    for (const word of words.subarray(starts[position], Math.min(starts[position + 1], starts[position] + 200))) {
      const written = stringAt(shard.tokens.words, word);
      const spelling = partsOf(written).find((part) => stem(part) === term) ?? written;
      if (spelling === term) return term;
      if (!plainest || (spelling.length - plainest.length || spelling.localeCompare(plainest)) < 0) plainest = spelling;
    }
  }
  return plainest ?? term;
}

function completionsOf(indexes: readonly RepoIndex[], prefix: string): string[] {
  const found = new Set<string>();
  for (const { postings } of indexes.flatMap((index) => index.shards)) {
    const first = seekTerm(postings, prefix);
    for (let position = first; position < first + MOST_COMPLETIONS; position++) {
      if (position + 1 >= postings.starts.length || !stringAt(postings.terms, position).startsWith(prefix)) break;
      found.add(stringAt(postings.terms, position));
    }
  }
  return [...found].sort().slice(0, MOST_COMPLETIONS);
}

function nearTerms(indexes: readonly RepoIndex[], text: string, edits: number): string[] {
  const spellings = [...new Set([text, stem(text)])].join(' ');
  const searched = indexes.flatMap((index) => [index.names, vocabularyOf(index)]);
  return searched.flatMap((each) => each.search(spellings, { fuzzy: edits }).flatMap((result) => result.terms));
}

function transpositionsOf(text: string): string[] {
  return Array.from(text.slice(1), (letter, at) => stem(text.slice(0, at) + letter + text[at] + text.slice(at + 2)));
}

function commonest(indexes: readonly RepoIndex[], terms: readonly string[]): string | undefined {
  const counted = [...new Set(terms)].sort().map((term) => ({ term, frequency: frequencyOf(indexes, term) }));
  return counted.filter(({ frequency }) => frequency > 0).sort((left, right) => right.frequency - left.frequency)[0]
    ?.term;
}

function nearestSpelling(indexes: readonly RepoIndex[], text: string): string | undefined {
  const mayBeTypo = text.length >= SHORTEST_TYPO;
  const term =
    commonest(
      indexes,
      [
        ...(text.length >= SHORTEST_PREFIX ? completionsOf(indexes, text) : []),
        ...(mayBeTypo ? [...nearTerms(indexes, text, 1), ...transpositionsOf(text)] : []),
      ].filter((candidate) => candidate[0] === text[0] || candidate.length > SHORTEST_TYPO + 1),
    ) ?? (text.length >= TWO_EDITS_FROM ? commonest(indexes, nearTerms(indexes, text, 2)) : undefined);
  return term && spellingOf(indexes, term);
}

function isKnown(indexes: readonly RepoIndex[], term: string): boolean {
  const isIn = (shard: Shard) => countFiles(shard, findTerm(shard.postings, term)) > 0;
  return indexes.some(({ shards, names }) => shards.some(isIn) || names.search(term).length > 0);
}

function correctWord(indexes: readonly RepoIndex[], word: string, alone: boolean): string {
  const parts = partsOf(word);
  if (parts.length === 1) return nearestSpelling(indexes, parts[0]) ?? word;
  let corrected = word;
  for (const part of parts.filter((each) => !isKnown(indexes, stem(each)))) {
    const spelling = nearestSpelling(indexes, part) ?? part;
    const keepCase = (typed: string) =>
      typed[0] === part[0] ? spelling : spelling[0].toUpperCase() + spelling.slice(1);
    corrected = corrected.replace(new RegExp(part, 'i'), keepCase);
  }
  if (isKnown(indexes, termsOf(corrected).at(-1)!) || !alone) return corrected;
  // Every part can be a real word while the whole is mistyped or unfinished.
  const whole = nearestSpelling(indexes, parts.join(''));
  return whole && whole.length >= parts.join('').length - 1 ? whole : corrected;
}

export function correct(indexes: readonly RepoIndex[], text: string): { text: string; corrections: Correction[] } {
  const words = [...new Set(wordsOf(text))];
  const unknown = words.filter(
    (word) => /^_*\p{L}/u.test(word) && !STOP_WORDS.has(word.toLowerCase()) && !isKnown(indexes, termsOf(word).at(-1)!),
  );
  const corrections = (unknown.length > MOST_CORRECTIONS ? [] : unknown)
    .map((from) => ({ from, to: correctWord(indexes, from, words.length <= 2) }))
    .filter(({ from, to }) => from.toLowerCase() !== to.toLowerCase());
  const replacements = new Map(corrections.map(({ from, to }) => [from, to]));
  return { text: text.replace(/[\p{L}\p{N}\p{M}_]+/gu, (word) => replacements.get(word) ?? word), corrections };
}
