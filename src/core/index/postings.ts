/** The body matrix of a shard: how often each term occurs in each file. */
import { compact, IntList, type UintArray } from '../model/int-list';
import { firstWhere } from '../model/sorted';
import { compareAt, packStrings, startsOf, unpackStrings, type StringList } from '../model/table';
import { termsOf } from '../text/terms';
import type { Tokens } from './tokens';

export interface Postings {
  /** In ascending order. */
  terms: StringList;
  /** Term `t` occurs `counts[i]` times in the file in slot `slots[i]`, for `i` from `starts[t]` up to `starts[t + 1]`. */
  starts: Uint32Array;
  slots: UintArray;
  counts: Uint8ClampedArray;
  /** The number of tokens in each file. */
  lengths: Uint32Array;
}

/** Which words each term comes from, and back. */
export interface Spellings {
  /** Term `t` is in the words `words[starts[t]]` up to `words[starts[t + 1]]`. */
  starts: Uint32Array;
  words: UintArray;
  /** For each word, the term that stands for all of it. A word of underscores alone has none, and gets 0. */
  wholeTerms: UintArray;
}

/** Lists of numbers, end to end. */
export interface Lists {
  starts: Uint32Array;
  items: UintArray;
}

/** The distinct terms in order, and for each word the positions of its terms in that order. */
function analyseWords(words: readonly string[]): { terms: string[]; termsOfWord: Lists } {
  const ids = new Map<string, number>();
  const items = new IntList();
  const starts = new Uint32Array(words.length + 1);
  for (let word = 0; word < words.length; word++) {
    const wordTerms = termsOf(words[word]);
    for (let at = 0; at < wordTerms.length; at++) {
      const term = wordTerms[at];
      if (wordTerms.indexOf(term, at + 1) >= 0) continue;
      let id = ids.get(term);
      if (id === undefined) ids.set(term, (id = ids.size));
      items.push(id);
    }
    starts[word + 1] = items.length;
  }
  const terms = [...ids.keys()].sort();
  const positions = new Uint32Array(terms.length);
  terms.forEach((term, position) => (positions[ids.get(term)!] = position));
  return { terms, termsOfWord: { starts, items: items.view().map((id) => positions[id]) } };
}

/** Turns lists of columns by row into lists of rows by column. `sources` gives each item's place in the input. */
export function transpose(lists: Lists, columnCount: number) {
  const sizes = new Uint32Array(columnCount);
  for (let item = 0; item < lists.items.length; item++) sizes[lists.items[item]]++;
  const starts = startsOf(sizes);
  const next = starts.slice();
  const items = new Uint32Array(lists.items.length);
  const sources = new Uint32Array(lists.items.length);
  for (let row = 0; row + 1 < lists.starts.length; row++) {
    for (let source = lists.starts[row]; source < lists.starts[row + 1]; source++) {
      const target = next[lists.items[source]]++;
      items[target] = row;
      sources[target] = source;
    }
  }
  return { starts, items, sources };
}

function countTerms({ tokens, starts }: Tokens, termsOfWord: Lists, termCount: number) {
  const tally = new Uint32Array(termCount);
  const terms = new IntList();
  const counts = new IntList();
  const fileStarts = new Uint32Array(starts.length);
  for (let slot = 0; slot + 1 < starts.length; slot++) {
    for (let position = starts[slot]; position < starts[slot + 1]; position++) {
      const word = tokens[position];
      for (let item = termsOfWord.starts[word]; item < termsOfWord.starts[word + 1]; item++) {
        const term = termsOfWord.items[item];
        if (tally[term]++ === 0) terms.push(term);
      }
    }
    for (let item = fileStarts[slot]; item < terms.length; item++) {
      counts.push(tally[terms.at(item)]);
      tally[terms.at(item)] = 0;
    }
    fileStarts[slot + 1] = terms.length;
  }
  return { termsOfFile: { starts: fileStarts, items: terms.view() }, counts: counts.view() };
}

export function invert(tokens: Tokens): { postings: Postings; spellings: Spellings } {
  const words = unpackStrings(tokens.words);
  const { terms, termsOfWord } = analyseWords(words);
  const { termsOfFile, counts } = countTerms(tokens, termsOfWord, terms.length);
  const files = transpose(termsOfFile, terms.length);
  const spellings = transpose(termsOfWord, terms.length);
  const wholeTerms = new Uint32Array(words.length).map((_, word) => {
    const end = termsOfWord.starts[word + 1];
    return end > termsOfWord.starts[word] ? termsOfWord.items[end - 1] : 0;
  });
  return {
    postings: {
      terms: packStrings(terms),
      starts: files.starts,
      slots: compact(files.items, tokens.starts.length),
      counts: new Uint8ClampedArray(files.sources.map((source) => counts[source])),
      lengths: tokens.starts.subarray(1).map((end, slot) => end - tokens.starts[slot]),
    },
    spellings: {
      starts: spellings.starts,
      words: compact(spellings.items, words.length),
      wholeTerms: compact(wholeTerms, terms.length),
    },
  };
}

/** The position of the first term that is not before some text. */
export function seekTerm({ terms }: Postings, text: string): number {
  return firstWhere(0, terms.starts.length - 1, (position) => compareAt(terms, position, text) >= 0);
}

/** A term's position, or -1. */
export function findTerm(postings: Postings, term: string): number {
  const position = seekTerm(postings, term);
  return position + 1 < postings.starts.length && compareAt(postings.terms, position, term) === 0 ? position : -1;
}
