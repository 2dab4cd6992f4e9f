/** The first round: cheap scores for every file, fused by reciprocal rank. */
import type { RepoIndex } from '../index/repo-index';
import { TRAITS } from '../index/traits';
import { bestOf, countBelow, largestOf } from '../model/sorted';
import { startsOf } from '../model/table';
import { passagesOf, spansOf } from '../retrieve/hits';
import { scoreBodies, scoreNames } from '../retrieve/keywords';
import type { Allowed, Neighbour } from '../vectors/nearest';
import { countHits, type Candidate } from './evidence';
import type { Question } from './question';

/** Small, so that the top of each list counts for much more than its middle. */
const RRF_K = 5;
const LIST_LENGTH = 120;
const ASIDE =
  TRAITS.test | TRAITS.docs | TRAITS.example | TRAITS.vendored | TRAITS.generated | TRAITS.translation | TRAITS.data;
/** In the first round, so that tests and docs do not crowd the implementation out of the second. */
const ASIDE_FACTOR = 0.6;
const MINIFIED_FACTOR = 0.05;

/** The files of some repositories, numbered as one. */
export class Corpus {
  readonly starts: Uint32Array;
  readonly size: number;

  constructor(readonly indexes: readonly RepoIndex[]) {
    this.starts = startsOf(indexes.map((index) => index.files.length));
    this.size = this.starts[indexes.length];
  }

  at(number: number): Pick<Candidate, 'index' | 'file'> {
    const position = this.indexes.length === 1 ? 0 : countBelow(this.starts, number + 1) - 1;
    const index = this.indexes[position];
    return { index, file: index.files[number - this.starts[position]] };
  }

  /** One array for all files, from one for each repository. */
  join(valuesOf: (index: RepoIndex, position: number) => Float32Array): Float32Array {
    if (this.indexes.length === 1) return valuesOf(this.indexes[0], 0);
    const values = new Float32Array(this.size);
    this.indexes.forEach((index, position) => values.set(valuesOf(index, position), this.starts[position]));
    return values;
  }

  /** The shards that have vectors, each with the number of its repository's first file. */
  embedded() {
    return this.indexes.flatMap(({ shards }, position) =>
      shards.flatMap((shard) => (shard.vectors ? [{ shard, first: this.starts[position] }] : [])),
    );
  }

  /** The passages of some files, as the vector scan takes them. Undefined when that is every passage. */
  allowedRows(among: Float32Array): Allowed | undefined {
    const embedded = this.embedded();
    if (!among.includes(0) && embedded.every(({ shard }) => shard.isAllLive)) return undefined;
    return embedded.map(({ shard, first }) => {
      const { starts } = shard.structure!.passages;
      const rows = new Uint8Array(shard.vectors!.scales.length);
      shard.files.forEach(
        (file, slot) => file >= 0 && among[first + file] && rows.fill(1, starts[slot], starts[slot + 1]),
      );
      return rows;
    });
  }

  /** For each file that has any of some passages, the cosine of its nearest. */
  cosines(neighbours: readonly Neighbour[]): Map<number, number> {
    const embedded = this.embedded();
    const cosines = new Map<number, number>();
    for (const { set, row, similarity } of neighbours) {
      const { shard, first } = embedded[set];
      const file = first + shard.files[countBelow(shard.structure!.passages.starts, row + 1) - 1];
      cosines.set(file, Math.max(cosines.get(file) ?? 0, similarity));
    }
    return cosines;
  }
}

/** Leaves out the files that have nothing within the scope. */
export function narrowToScope(corpus: Corpus, among: Float32Array, { scope }: Question): Float32Array {
  if (!scope.kinds && !scope.zones) return among;
  return among.map((isOpen, number) => {
    if (!isOpen) return 0;
    const { file } = corpus.at(number);
    const { start, end } = scope.kinds ? spansOf(file, scope) : passagesOf(file);
    const { starts } = file.shard.tokens;
    const zones = file.shard.structure?.zones.subarray(starts[file.slot], starts[file.slot + 1]);
    return Number(end > start && (!scope.zones || !zones || scope.zones.some((zone) => zones.includes(zone))));
  });
}

/** For the last query, since most ask for no trait. */
const knownFactors = new WeakMap<RepoIndex, { wantedTraits: number; factors: Float32Array }>();

function factorsOf(index: RepoIndex, wantedTraits: number): Float32Array {
  const known = knownFactors.get(index);
  if (known?.wantedTraits === wantedTraits) return known.factors;
  const { files } = index;
  const factors = new Float32Array(files.length).fill(1);
  for (let file = 0; file < files.length; file++) {
    const { traits } = files[file];
    if (traits & TRAITS.minified) factors[file] = MINIFIED_FACTOR;
    else if (traits & ASIDE && !(traits & wantedTraits)) factors[file] = ASIDE_FACTOR;
  }
  knownFactors.set(index, { wantedTraits, factors });
  return factors;
}

/** Counts the bodies again, within the scope alone. Gives the files that have a word there. */
function rescoreInScope(corpus: Corpus, question: Question, among: Float32Array, bodies: Float32Array): Float32Array {
  return among.map((isOpen, number) => {
    if (!isOpen || bodies[number] === 0) return 0;
    const { file } = corpus.at(number);
    bodies[number] = countHits(file, question.finder.find(file), question).body;
    return Number(bodies[number] > 0);
  });
}

function multiply(scores: Float32Array, factors: Float32Array): Float32Array {
  for (let number = 0; number < scores.length; number++) scores[number] *= factors[number];
  return scores;
}

/** Below the lists' ends, files keep the order of their BM25. */
function belowLists(bodies: Float32Array, named: Float32Array, factors: Float32Array, listed?: Float32Array) {
  const floor = 1 / (RRF_K + LIST_LENGTH + 1);
  const bestBody = largestOf(bodies) || 1;
  const fused = new Float32Array(bodies.length);
  for (let number = 0; number < fused.length; number++) {
    const matches = bodies[number] > 0 || named[number] > 0 || (listed !== undefined && listed[number] > 0);
    if (matches) fused[number] = floor * (0.9 * (bodies[number] / bestBody) + 0.1 * factors[number]);
  }
  return fused;
}

export interface FirstRound {
  /** Above 0 for each file that matches. */
  fused: Float32Array;
  named: Float32Array;
}

/** `among` is 1 for each file that may be a result. With `listsAll`, each of them is one, whatever its words. */
export function firstRound(
  corpus: Corpus,
  question: Question,
  among: Float32Array,
  { cosines, usesKeywords, listsAll }: { cosines?: Map<number, number>; usesKeywords: boolean; listsAll: boolean },
): FirstRound {
  const { lookup, scope, wantedTraits } = question;
  const none = new Float32Array(corpus.size);
  const bodies = usesKeywords ? corpus.join((index) => scoreBodies(index, lookup)) : none;
  const named = usesKeywords ? corpus.join((index) => scoreNames(index, lookup)) : none;
  const factors = corpus.join((index) => factorsOf(index, wantedTraits));
  const isScoped = usesKeywords && (scope.zones ?? scope.kinds) !== undefined;
  const weights = multiply(isScoped ? rescoreInScope(corpus, question, among, bodies) : among.slice(), factors);

  const near = new Float32Array(corpus.size);
  for (const [number, cosine] of cosines ?? []) {
    near[number] = cosine * (usesKeywords ? Math.sqrt(weights[number]) : among[number]);
  }
  const fused = belowLists(multiply(bodies, weights), multiply(named, weights), factors, listsAll ? among : undefined);
  for (const scores of [bodies, named, near]) {
    bestOf(scores, LIST_LENGTH).forEach((number, rank) => (fused[number] += 1 / (RRF_K + rank + 1)));
  }
  return { fused, named };
}
