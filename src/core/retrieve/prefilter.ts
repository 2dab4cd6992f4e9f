/**
 * Narrows an exact search to the files that hold its words side by side. It searches each shard's far smaller
 * vocabulary for one of them, and looks for the others around that word's tokens.
 */
import type { RepoIndex, Shard } from '../index/repo-index';
import { countBelow } from '../model/sorted';
import type { StringList } from '../model/table';
import type { Pattern } from '../query/pattern';
import { scanWords } from '../text/words';
import { nextMarked } from './hits';
import { visitFiles } from './keywords';

/** Further phrases cost a pass over the vocabulary each, and seldom rule out more. */
const MOST_PHRASES = 2;
/** Shorter words are too common to look for. */
const SHORTEST_ANCHOR = 3;

/** A word of a phrase. At an open side, which only the phrase's ends can have, the text's word may go on. */
interface Word {
  text: string;
  isOpenBefore: boolean;
  isOpenAfter: boolean;
}

/** Some text that every match holds. */
class Phrase {
  /** Its longest word. */
  readonly anchor: string;
  private readonly words: Word[] = [];
  private readonly stickyPatterns: RegExp[];
  private readonly wordsBefore: number;

  constructor(
    text: string,
    private readonly flags: string,
  ) {
    scanWords(text, (start, end) =>
      this.words.push({ text: text.slice(start, end), isOpenBefore: start === 0, isOpenAfter: end === text.length }),
    );
    const texts = this.words.map((word) => word.text);
    // A word without a letter or digit has no postings.
    const known = texts.filter((word) => /[a-z\d]/i.test(word));
    this.anchor = known.reduce((longest, word) => (word.length > longest.length ? word : longest), '');
    this.wordsBefore = texts.indexOf(this.anchor);
    this.stickyPatterns = texts.map((word) => new RegExp(word, `y${flags}`));
  }

  /** Whether a word of the vocabulary can stand at a position. One that is open at both sides is taken on trust. */
  private fits({ text, starts }: StringList, word: number, position: number): boolean {
    const { text: wanted, isOpenBefore, isOpenAfter } = this.words[position];
    const spare = starts[word + 1] - starts[word] - wanted.length;
    if (spare < 0 || (spare > 0 && !isOpenBefore && !isOpenAfter)) return false;
    const pattern = this.stickyPatterns[position];
    pattern.lastIndex = starts[word] + (isOpenBefore ? spare : 0);
    return (isOpenBefore && isOpenAfter) || pattern.test(text);
  }

  /** The words of a vocabulary that can be the anchor. */
  private anchorsIn(vocabulary: StringList): number[] {
    const { text, starts } = vocabulary;
    const pattern = new RegExp(this.anchor, `g${this.flags}`);
    const found: number[] = [];
    while (pattern.test(text)) {
      const word = countBelow(starts, pattern.lastIndex - this.anchor.length + 1) - 1;
      // Words lie end to end, so a match can run from one into the next.
      if (pattern.lastIndex <= starts[word + 1] && this.fits(vocabulary, word, this.wordsBefore)) found.push(word);
      pattern.lastIndex = starts[word + 1];
    }
    return found;
  }

  private standsIn(shard: Shard, slot: number, isAnchor: Uint32Array): boolean {
    const { tokens, starts, words } = shard.tokens;
    const end = starts[slot + 1] - (this.words.length - 1 - this.wordsBefore);
    for (
      let token = starts[slot] + this.wordsBefore;
      (token = nextMarked(tokens, isAnchor, token, end)) < end;
      token++
    ) {
      const first = token - this.wordsBefore;
      if (this.words.every((_, position) => this.fits(words, tokens[first + position], position))) return true;
    }
    return false;
  }

  /** Those of some files that hold it. */
  holders({ shards, files }: RepoIndex, among: Uint8Array): Uint8Array {
    const held = new Uint8Array(among.length);
    const unread = among.slice();
    for (const shard of shards) {
      const anchors = this.anchorsIn(shard.tokens.words);
      const { wholeTerms } = shard.spellings;
      const isAnchor = this.words.length > 1 && anchors.length > 0 ? new Uint32Array(wholeTerms.length) : undefined;
      if (isAnchor) for (const word of anchors) isAnchor[word] = 1;
      for (const term of new Set(anchors.map((word) => wholeTerms[word]))) {
        visitFiles(shard, term, (file) => {
          if (unread[file]) held[file] = Number(!isAnchor || this.standsIn(shard, files[file].slot, isAnchor));
          unread[file] = 0;
        });
      }
    }
    return held;
  }
}

/** Those of some files that may match. */
export function possibleFiles(index: RepoIndex, { required, flags }: Pattern, among: Uint8Array): Uint8Array {
  const branches = required.map((texts) =>
    texts
      .map((text) => new Phrase(text, flags.includes('u') ? 'iu' : 'i'))
      .filter(({ anchor }) => anchor.length >= SHORTEST_ANCHOR)
      .sort((left, right) => right.anchor.length - left.anchor.length)
      .slice(0, MOST_PHRASES),
  );
  if (branches.some((phrases) => phrases.length === 0)) return among;
  const holders = branches.map((phrases) => phrases.reduce((files, phrase) => phrase.holders(index, files), among));
  return among.map((isOpen, file) => {
    const { shard, slot } = index.files[file];
    return isOpen && Number(shard.tokens.hasLongWord[slot] === 1 || holders.some((held) => held[file]));
  });
}
