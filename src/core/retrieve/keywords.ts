/** BM25 over whole files. Statistics are counted at query time over live files, so they hold across shards and updates. */
import { findTerm } from '../index/postings';
import type { RepoIndex, Shard } from '../index/repo-index';
import type { QueryTerm } from '../query/wording';

export interface FoundTerm extends QueryTerm {
  /** The number of files that hold it. */
  frequency: number;
  /** Its weight times its rarity. */
  value: number;
}

/** A query's terms, looked up in some repositories that are ranked as one. */
export interface Lookup {
  terms: FoundTerm[];
  /** For each shard, each term's position in its postings, or -1. */
  positions: Map<Shard, number[]>;
  fileCount: number;
  averageLength: number;
}

const SATURATION = 1.5;
const LENGTH_SHARE = 0.6;

/** BM25's weight for a count in a text whose length is `relativeLength` times the usual one. */
export function saturate(count: number, relativeLength: number): number {
  return (count * (SATURATION + 1)) / (count + SATURATION * (1 - LENGTH_SHARE + LENGTH_SHARE * relativeLength));
}

export function rarityOf(frequency: number, fileCount: number): number {
  return Math.log(1 + (fileCount - frequency + 0.5) / (frequency + 0.5));
}

/** Visits the live files that hold the term at a position of a shard's postings. */
export function visitFiles(shard: Shard, position: number, visit: (file: number, posting: number) => void): void {
  if (position < 0) return;
  const { starts, slots } = shard.postings;
  for (let posting = starts[position]; posting < starts[position + 1]; posting++) {
    const file = shard.files[slots[posting]];
    if (file >= 0) visit(file, posting);
  }
}

export function countFiles(shard: Shard, position: number): number {
  if (position < 0) return 0;
  if (shard.isAllLive) return shard.postings.starts[position + 1] - shard.postings.starts[position];
  let count = 0;
  visitFiles(shard, position, () => count++);
  return count;
}

export function frequencyOf(indexes: readonly RepoIndex[], term: string): number {
  let frequency = 0;
  for (const { shards } of indexes) {
    for (const shard of shards) frequency += countFiles(shard, findTerm(shard.postings, term));
  }
  return frequency;
}

export function lookUp(indexes: readonly RepoIndex[], queryTerms: readonly QueryTerm[]): Lookup {
  const fileCount = indexes.reduce((sum, index) => sum + index.files.length, 0);
  const tokenCount = indexes.reduce((sum, index) => sum + index.tokenCount, 0);
  const frequencies = new Uint32Array(queryTerms.length);
  const positions = new Map<Shard, number[]>();
  for (const shard of indexes.flatMap((index) => index.shards)) {
    const found = queryTerms.map(({ term }) => findTerm(shard.postings, term));
    found.forEach((position, term) => (frequencies[term] += countFiles(shard, position)));
    positions.set(shard, found);
  }
  const terms = queryTerms.map((term, position) => {
    const frequency = frequencies[position];
    return { ...term, frequency, value: frequency ? term.weight * rarityOf(frequency, fileCount) : 0 };
  });
  return { terms, positions, fileCount, averageLength: Math.max(tokenCount / fileCount, 1) };
}

/** One score for each file. */
export function scoreBodies(index: RepoIndex, { terms, positions, averageLength }: Lookup): Float32Array {
  const scores = new Float32Array(index.files.length);
  for (const shard of index.shards) {
    const { counts, slots, lengths } = shard.postings;
    positions.get(shard)!.forEach((position, term) => {
      const { value } = terms[term];
      if (value === 0) return;
      visitFiles(shard, position, (file, posting) => {
        scores[file] += value * saturate(counts[posting], lengths[slots[posting]] / averageLength);
      });
    });
  }
  return scores;
}

const PATH_BOOSTS = { name: 3, folders: 1 };
/** MiniSearch builds an object for every match, and a word in more files than this says little in a folder's name. */
const COMMON_FREQUENCY = 1500;
const USUAL_DEFINITIONS = 25;

function addDefiners(scores: Float32Array, { shards }: RepoIndex, lookup: Lookup, term: number): void {
  const definers: number[] = [];
  const strengths: number[] = [];
  for (const shard of shards.filter(({ structure }) => structure)) {
    const { namings, definitions } = shard.structure!;
    visitFiles(shard, lookup.positions.get(shard)![term], (file, posting) => {
      if (namings.counts[posting] === 0) return;
      const slot = shard.postings.slots[posting];
      const count = definitions.starts[slot + 1] - definitions.starts[slot];
      definers.push(file);
      strengths.push(0.5 + saturate(namings.counts[posting], count / USUAL_DEFINITIONS));
    });
  }
  const value = lookup.terms[term].weight * rarityOf(definers.length, scores.length);
  definers.forEach((file, at) => (scores[file] += value * strengths[at]));
}

/** One score for each file, from its path and the names that it defines. */
export function scoreNames(index: RepoIndex, lookup: Lookup): Float32Array {
  const scores = new Float32Array(index.files.length);
  lookup.terms.forEach(({ term, weight, frequency }, position) => {
    if (weight === 0) return;
    const fields = frequency > COMMON_FREQUENCY ? ['name'] : ['name', 'folders'];
    // One term at a time, as MiniSearch multiplies a score by the number of terms matched.
    for (const { id, score } of index.names.search(term, { fields, boost: PATH_BOOSTS })) scores[id] += weight * score;
    addDefiners(scores, index, lookup, position);
  });
  return scores;
}
