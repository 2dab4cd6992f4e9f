/** All that is known of one file with regard to one query. Signals are read from it. */
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import { ZONE_COUNT, ZONES } from '../index/structure';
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
  /** BM25 of all of the file, and of each zone. */
  body: number;
  zones: Float64Array;
  /** The share of the query that it holds. */
  covers: number;
  /** The positions of the terms that it holds. */
  terms: number[];
  path: PathMatch;
  definitions: DefinitionMatch[];
  passages: PassageMatches;
  nearness: number;
  message: Message;
}

export function countHits(file: IndexedFile, hits: Hits, { values, shares, lookup }: Question) {
  const counts = new Uint32Array(values.length * ZONE_COUNT);
  for (let hit = 0; hit < hits.terms.length; hit++) counts[hits.terms[hit] * ZONE_COUNT + hits.zones[hit]]++;

  const relativeLength = file.shard.postings.lengths[file.slot] / lookup.averageLength;
  const found = { body: 0, zones: new Float64Array(ZONE_COUNT), covers: 0, terms: [] as number[], relativeLength };
  for (let term = 0; term < values.length; term++) {
    let count = 0;
    for (let zone = ZONES.code as number; zone < ZONE_COUNT && values[term] > 0; zone++) {
      const inZone = counts[term * ZONE_COUNT + zone];
      if (inZone > 0) found.zones[zone] += values[term] * saturate(inZone, relativeLength);
      count += inZone * ZONE_WEIGHTS[zone];
    }
    if (count === 0) continue;
    found.body += values[term] * saturate(count, relativeLength);
    found.covers += shares[term];
    found.terms.push(term);
  }
  return found;
}

export function examiner(question: Question): (candidate: Candidate) => Evidence {
  const paths = new PathMatcher(question);
  const definitions = new DefinitionMatcher(question);
  const phrases = new PhraseMatcher(question);
  return (candidate) => {
    const { index, file } = candidate;
    const hits = question.finder.find(file);
    const counted = countHits(file, hits, question);
    return {
      ...candidate,
      ...counted,
      path: paths.match(file.path, index.root),
      definitions: definitions.match(file, hits),
      passages: matchPassages(file, hits, question),
      nearness: phrases.nearness(hits, counted.relativeLength),
      message: phrases.message(hits),
    };
  };
}
