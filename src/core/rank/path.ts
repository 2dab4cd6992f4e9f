/** What a file's path says about a query. */
import { namesOfPath } from '../index/names';
import { stemOf } from '../text/terms';
import { partsOf, wordsOf } from '../text/words';
import type { Question } from './question';

export interface PathMatch {
  /** The share of the query that the file's name holds, and the share of the name that the query holds. */
  nameCovers: number;
  nameCovered: number;
  /** The same, for words that only resemble each other, as `ctx` does `context`. */
  nameHints: number;
  nameHinted: number;
  /** The share of the query for which the name has another word. */
  nameSynonyms: number;
  /** For the query's words that the name lacks. */
  foldersCover: number;
  folderCovered: number;
  /** The query holds the path as written, or its last segments. */
  isQuoted: number;
  /** How near the innermost frame of a stack trace it stands. */
  isFrame: number;
  name: string;
  /** The positions of the terms that the name holds. */
  nameTerms: number[];
}

/** How well a word of a name stands for a word of the query, from 0 to 1. */
function resemblance(part: string, word: string): number {
  const [short, long] = part.length < word.length ? [part, word] : [word, part];
  if (short.length < 3) return 0;
  if (long.startsWith(short)) return short.length > 3 || short === part ? 1 : 0.6;
  if (long.endsWith(short) || (short.length > 3 && long.includes(short))) return short === word ? 0.8 : 0.4;
  if (short !== part || part[0] !== word[0] || /[aeiou]/.test(part.slice(1))) return 0;
  let reached = 0;
  for (const letter of word) if (letter === part[reached]) reached++;
  return reached >= part.length ? 0.8 : 0;
}

/** Positions of the query's terms, each with a strength from 0 to 1. */
type Likenesses = [term: number, strength: number][];

export class PathMatcher {
  private readonly parts = new Map<string, { term: number; hints: Likenesses; synonyms?: Likenesses }>();

  constructor(private readonly question: Question) {}

  private read(part: string) {
    if (!this.parts.has(part)) {
      const { positions, lookup, shares } = this.question;
      const stemmed = stemOf(part);
      const position = positions.get(stemmed) ?? -1;
      const term = position >= 0 && lookup.terms[position].weight > 0 ? position : -1;
      const hints: Likenesses = [];
      lookup.terms.forEach(({ term: text, shown }, other) => {
        if (other === term || shares[other] === 0) return;
        const strength = Math.max(resemblance(part, shown), resemblance(stemmed, text));
        if (strength > 0) hints.push([other, strength]);
      });
      this.parts.set(part, { term, hints });
    }
    return this.parts.get(part)!;
  }

  private synonymsOf(part: string): Likenesses {
    const { lookup, shares, meaning } = this.question;
    const stemmed = stemOf(part);
    return lookup.terms.flatMap(({ term }, other): Likenesses => {
      const strength = meaning && shares[other] > 0 ? meaning.synonymy(stemmed, term) : 0;
      return strength > 0 ? [[other, strength]] : [];
    });
  }

  /** For the terms that a name lacks. */
  private synonymShare(nameParts: readonly string[], nameTerms: readonly number[]): number {
    const best = new Map<number, number>();
    for (const part of nameParts) {
      for (const [term, strength] of (this.read(part).synonyms ??= this.synonymsOf(part))) {
        if (!nameTerms.includes(term)) best.set(term, Math.max(best.get(term) ?? 0, strength));
      }
    }
    return [...best].reduce((sum, [term, strength]) => sum + this.question.shares[term] * strength, 0);
  }

  match(path: string, root: string | undefined): PathMatch {
    const { shares, wording } = this.question;
    const { name, folders } = namesOfPath(path, root);
    const nameParts = wordsOf(name).flatMap(partsOf);
    const held = new Map<number, number>();
    const match = { nameCovers: 0, nameCovered: 0, nameHints: 0, nameHinted: 0, foldersCover: 0, folderCovered: 0 };

    const read = nameParts.map((part) => this.read(part));
    for (const { term } of read.filter(({ term }) => term >= 0)) {
      if (!held.has(term)) match.nameCovers += shares[term];
      match.nameCovered += 1 / read.length;
      held.set(term, 1);
    }
    for (const { term, hints } of read) {
      for (const [other, strength] of hints) {
        match.nameHints += shares[other] * Math.max(strength - (held.get(other) ?? 0), 0);
        held.set(other, Math.max(strength, held.get(other) ?? 0));
      }
      if (term < 0) match.nameHinted += Math.max(0, ...hints.map(([, strength]) => strength)) / read.length;
    }

    const segments = folders.split('/');
    for (const [depth, segment] of segments.entries()) {
      const folderParts = wordsOf(segment)
        .flatMap(partsOf)
        .map((part) => this.read(part));
      for (const { term, hints } of folderParts) {
        const found: Likenesses = term >= 0 ? [[term, 1]] : hints.map(([other, strength]) => [other, strength / 2]);
        for (const [other, strength] of found) {
          match.foldersCover += shares[other] * Math.max(strength - (held.get(other) ?? 0), 0);
          held.set(other, Math.max(strength, held.get(other) ?? 0));
        }
        if (depth === segments.length - 1 && term >= 0) match.folderCovered += 1 / folderParts.length;
      }
    }

    const isQuoted = Math.max(0, ...wording.paths.map((quoted) => sharedEnd(path, quoted)));
    const isFrame = Math.max(0, ...wording.frames.map((frame) => frame.weight * sharedEnd(path, frame.path)));
    const nameTerms = [...new Set(read.map(({ term }) => term))].filter((term) => term >= 0);
    return { ...match, nameSynonyms: this.synonymShare(nameParts, nameTerms), isQuoted, isFrame, name, nameTerms };
  }
}

/** 1 when one path ends with all of the other, and less when they agree only in the file's name. */
function sharedEnd(path: string, quoted: string): number {
  if (path.slice(-5) !== quoted.slice(-5) && quoted.length > 4 && path.length > 4) return 0;
  if (`/${path}`.endsWith(`/${quoted}`) || quoted.endsWith(`/${path}`)) return 1;
  const [own, other] = [path, quoted].map((each) => each.split('/').reverse());
  if (own[0] !== other[0]) return 0;
  return own[1] === other[1] ? 1 : 0.4;
}
