/** What a file's path says about a query. */
import { perObject } from '../model/memo';
import { partsOf } from '../text/parts';
import { namesOfPath } from '../text/paths';
import type { IndexedFile } from '../index/repo-index';
import { largestOf } from '../model/sorted';
import type { FoundTerm } from '../retrieve/keywords';
import { stemOf } from '../text/terms';
import { splitWords } from '../text/words';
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
  /** Its name without the marks of a test. */
  subject: string;
  /** 1 at the top of the repository. */
  depth: number;
  /** The positions of the terms that the name holds. */
  nameTerms: number[];
}

/** How well a word of a name stands for a word of the query, from 0 to 1. */
function resemblance(part: string, word: string): number {
  const short = part.length < word.length ? part : word;
  const long = part.length < word.length ? word : part;
  if (short.length < 3) return 0;
  if (long.startsWith(short)) return short.length > 3 || short === part ? 1 : 0.6;
  if (long.endsWith(short) || (short.length > 3 && long.includes(short))) return short === word ? 0.8 : 0.4;
  if (short !== part || part[0] !== word[0] || /[aeiou]/.test(part.slice(1))) return 0;
  let reached = 0;
  for (const letter of word) if (letter === part[reached]) reached++;
  return reached >= part.length ? 0.8 : 0;
}

/** The position of one of the query's terms, with a strength from 0 to 1. */
interface Likeness {
  term: number;
  strength: number;
}

/** What a part of a name or a folder has to do with the query. */
interface PartMatch {
  /** The position of its own term, or -1. */
  term: number;
  hints: Likeness[];
  synonyms?: Likeness[];
}

const splitPath = perObject(({ path }: IndexedFile, root: string | undefined) => {
  const { name, folders } = namesOfPath(path, root);
  const subject = name.toLowerCase().replace(/^test_?|[._-]?(tests?|spec|suite)$/g, '');
  return { nameParts: splitWords(name, partsOf), segments: folders ? folders.split('/') : [], subject };
});

export class PathMatcher {
  private readonly parts = new Map<string, PartMatch>();
  private readonly segments = new Map<string, PartMatch[]>();
  /** By term: how well the path that is being matched has it so far. */
  private readonly held: Float64Array;

  constructor(private readonly question: Question) {
    this.held = new Float64Array(question.shares.length);
  }

  private likenesses(strengthOf: (term: FoundTerm, position: number) => number): Likeness[] {
    const { lookup, shares } = this.question;
    const found: Likeness[] = [];
    for (let term = 0; term < shares.length; term++) {
      const strength = shares[term] > 0 ? strengthOf(lookup.terms[term], term) : 0;
      if (strength > 0) found.push({ term, strength });
    }
    return found;
  }

  private read(part: string): PartMatch {
    if (!this.parts.has(part)) {
      const { positions, lookup } = this.question;
      const stemmed = stemOf(part);
      const position = positions.get(stemmed) ?? -1;
      const own = position >= 0 && lookup.terms[position].weight > 0 ? position : -1;
      const hints = this.likenesses(({ term, shown }, other) =>
        other === own ? 0 : Math.max(resemblance(part, shown), resemblance(stemmed, term)),
      );
      this.parts.set(part, { term: own, hints, synonyms: undefined });
    }
    return this.parts.get(part)!;
  }

  private readSegment(segment: string): PartMatch[] {
    if (!this.segments.has(segment)) {
      this.segments.set(
        segment,
        splitWords(segment, partsOf).map((part) => this.read(part)),
      );
    }
    return this.segments.get(segment)!;
  }

  /** The share of the query that this adds to what is held. */
  private hold(term: number, strength: number): number {
    const gain = Math.max(strength - this.held[term], 0);
    this.held[term] += gain;
    return this.question.shares[term] * gain;
  }

  /** For the terms that a name lacks. */
  private synonymShare(nameParts: readonly string[], nameTerms: readonly number[]): number {
    const { meaning } = this.question;
    let share = 0;
    this.held.fill(0);
    for (const part of meaning ? nameParts : []) {
      const match = this.read(part);
      match.synonyms ??= this.likenesses(({ term }) => meaning!.synonymy(stemOf(part), term));
      for (const { term, strength } of match.synonyms)
        if (!nameTerms.includes(term)) share += this.hold(term, strength);
    }
    return share;
  }

  match(file: IndexedFile, root: string | undefined): PathMatch {
    const { wording } = this.question;
    const { nameParts, segments, subject } = splitPath(file, root);
    const parts = nameParts.map((part) => this.read(part));
    const nameTerms = [...new Set(parts.map(({ term }) => term))].filter((term) => term >= 0);
    const match = {
      nameCovers: 0,
      nameCovered: 0,
      nameHints: 0,
      nameHinted: 0,
      foldersCover: 0,
      folderCovered: 0,
      nameSynonyms: this.synonymShare(nameParts, nameTerms),
      isQuoted: largestOf(wording.paths.map((quoted) => sharedEnd(file.path, quoted))),
      isFrame: largestOf(wording.frames.map(({ weight, path }) => weight * sharedEnd(file.path, path))),
      subject,
      depth: segments.length + 1,
      nameTerms,
    };

    this.held.fill(0);
    for (const term of nameTerms) match.nameCovers += this.hold(term, 1);
    for (const { term, hints } of parts) {
      for (const hint of hints) match.nameHints += this.hold(hint.term, hint.strength);
      if (term >= 0) match.nameCovered += 1 / parts.length;
      else match.nameHinted += largestOf(hints.map(({ strength }) => strength)) / parts.length;
    }
    for (let depth = 0; depth < segments.length; depth++) {
      const folderParts = this.readSegment(segments[depth]);
      for (const { term, hints } of folderParts) {
        if (term >= 0) match.foldersCover += this.hold(term, 1);
        else for (const hint of hints) match.foldersCover += this.hold(hint.term, hint.strength / 2);
        if (term >= 0 && depth === segments.length - 1) match.folderCovered += 1 / folderParts.length;
      }
    }
    return match;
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
