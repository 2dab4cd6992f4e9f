/** All that is known of one file with regard to one query. Signals are read from it. */
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import { ZONES } from '../index/structure';
import type { Hits } from '../retrieve/hits';
import { saturate } from '../retrieve/keywords';
import { DefinitionMatcher, type DefinitionMatch } from './definitions';
import { matchPassages, ZONE_WEIGHTS, type PassageMatches } from './passages';
import { PathMatcher, type PathMatch } from './path';
import { PhraseMatcher, type Message } from './phrases';
import type { Question } from './question';

export interface Candidate {
  index: RepoIndex;
  file: IndexedFile;
  /** From the first round: its fused score, and MiniSearch's. */
  fused: number;
  named: number;
}

export interface Evidence extends Candidate {
  /** BM25 of all of the file, and of its code alone. */
  body: number;
  code: number;
  /** How often it holds each term, weighted by zone. */
  counts: number[];
  /** The share of the query that it holds. */
  covers: number;
  /** The positions of the terms that it holds. */
  terms: number[];
  path: PathMatch;
  definitions: DefinitionMatch[];
  /** Those of them whose very names the query spells. */
  spelled: DefinitionMatch[];
  passages: PassageMatches;
  nearness: number;
  message: Message;
}

export function countHits(file: IndexedFile, hits: Hits, { values, shares, lookup }: Question) {
  const counts: number[] = new Array(values.length).fill(0);
  const inCode: number[] = new Array(values.length).fill(0);
  for (let hit = 0; hit < hits.terms.length; hit++) {
    counts[hits.terms[hit]] += ZONE_WEIGHTS[hits.zones[hit]];
    if (hits.zones[hit] === ZONES.code) inCode[hits.terms[hit]]++;
  }

  const relativeLength = file.shard.postings.lengths[file.slot] / lookup.averageLength;
  const found = { body: 0, code: 0, counts, covers: 0, terms: [] as number[], relativeLength };
  for (let term = 0; term < values.length; term++) {
    if (counts[term] === 0 || values[term] === 0) continue;
    found.body += values[term] * saturate(counts[term], relativeLength);
    found.code += values[term] * saturate(inCode[term], relativeLength);
    found.covers += shares[term];
    found.terms.push(term);
  }
  return found;
}

export function examiner(question: Question): (candidate: Candidate) => Evidence {
  const paths = new PathMatcher(question);
  const definitions = new DefinitionMatcher(question);
  const phrases = new PhraseMatcher(question);
  return ({ index, file, fused, named }) => {
    const hits = question.finder.find(file);
    const { body, code, counts, covers, terms, relativeLength } = countHits(file, hits, question);
    const defined = definitions.match(file, hits);
    return {
      index,
      file,
      fused,
      named,
      body,
      code,
      counts,
      covers,
      terms,
      path: paths.match(file, index.root),
      definitions: defined,
      spelled: defined.filter(({ exact }) => exact > 0),
      passages: matchPassages(file, hits, question),
      nearness: phrases.nearness(hits, relativeLength),
      message: phrases.message(hits),
    };
  };
}
