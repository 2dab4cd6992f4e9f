/** How well each definition of some files answers a text: by its name, its comments and its code, and by its vector. */
import { namesOfPath } from '../text/paths';
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import { ZONES } from '../index/structure';
import { firstWhere } from '../model/sorted';
import type { Wording } from '../query/wording';
import { HitFinder, passagesOf } from '../retrieve/hits';
import { lookUp, rarityOf, saturate } from '../retrieve/keywords';
import { termsIn } from '../text/terms';
import { comparerOf } from '../vectors/vectors';
import type { Graph } from './calls';

/** From 0 to 1, by node. */
export type Relevance = Map<number, number>;

export interface Question {
  wording: Wording;
  /** Absent when no model could be had. */
  vector?: Float32Array;
}

const DOCS_COUNT = 1.5;
const NAME_WEIGHT = 1.6;
const OWNER_WEIGHT = 0.6;
const SUMMARY_WEIGHT = 0.7;
const USUAL_TOKENS = 150;
const VECTOR_SHARE = 0.25;
/** Unrelated texts come about this near. */
const CHANCE_COSINE = 0.25;
/** Where no word matches, the best vector must be this far above chance. */
const LEAST_CLOSENESS = 0.45;
/** How many definitions have their names and summaries read. */
const RESCORED = 120;
/** Only generated files have more. */
const MAX_PASSAGES = 200;
const STEERING = 0.45;

/** For each definition that holds a term: how often it holds each. A hit counts for the innermost one around it. */
function countHits(graph: Graph, finder: HitFinder, file: IndexedFile, termCount: number): Map<number, number[]> {
  const { starts, columns } = file.shard.structure!.definitions;
  const firstNode = graph.starts[file.id] + 1;
  const rowOf = (node: number) => starts[file.slot] + node - firstNode;
  const { positions, terms, zones } = finder.find(file);
  const counts = new Map<number, number[]>();
  let next = firstNode;
  for (let hit = 0; hit < positions.length; hit++) {
    const position = positions[hit];
    while (next < graph.starts[file.id + 1] && columns.firstToken[rowOf(next)] <= position) next++;
    let node = next - 1;
    while (node >= firstNode && (columns.endToken[rowOf(node)] <= position || graph.kinds[node] === 'field'))
      node = graph.parents[node];
    if (node < firstNode) continue;
    if (!counts.has(node)) counts.set(node, new Array(termCount).fill(0));
    counts.get(node)![terms[hit]] += zones[hit] === ZONES.docs ? DOCS_COUNT : 1;
  }
  return counts;
}

function keywordScores(graph: Graph, index: RepoIndex, files: readonly IndexedFile[], wording: Wording): Relevance {
  const lookup = lookUp(
    [index],
    wording.terms.filter((term) => term.weight > 0),
  );
  const finder = new HitFinder(lookup, {});
  const counted = files.map((file) => countHits(graph, finder, file, lookup.terms.length));
  const holders = counted.flatMap((counts) => [...counts.values()]);
  // A word that most files hold can still tell their functions apart.
  const values = lookup.terms.map(({ weight, value }, term) => {
    const frequency = holders.reduce((sum, counts) => sum + Number(counts[term] > 0), 0);
    return (value + weight * rarityOf(frequency, holders.length)) / 2;
  });

  const scores: Relevance = new Map();
  for (const [position, file] of files.entries()) {
    const { starts, columns } = file.shard.structure!.definitions;
    for (const [node, counts] of counted[position]) {
      const row = starts[file.slot] + graph.definition(node);
      const length = (columns.endToken[row] - columns.firstToken[row]) / USUAL_TOKENS;
      scores.set(
        node,
        counts.reduce((sum, count, term) => sum + values[term] * saturate(count, length), 0),
      );
    }
  }
  const valueIn = (terms: string[]) =>
    lookup.terms.reduce((sum, { term }, at) => sum + (terms.includes(term) ? values[at] : 0), 0);
  const asked = new Set(lookup.terms.map(({ term }) => term));
  const best = bestNodes(scores, RESCORED);
  return new Map(
    best.map((node) => {
      const name = termsIn(graph.names[node]);
      const covered = name.filter((term) => asked.has(term)).length / Math.max(name.length, 1);
      const place = termsIn(`${graph.text(node, 'owner')} ${namesOfPath(graph.file(node).path, index.root).name}`);
      const named = NAME_WEIGHT * valueIn(name) * (0.5 + covered) + OWNER_WEIGHT * valueIn(place);
      return [node, scores.get(node)! + named + SUMMARY_WEIGHT * valueIn(termsIn(graph.text(node, 'summary')))];
    }),
  );
}

/** Of the passage in which each function or type starts. */
function vectorScores(
  graph: Graph,
  files: readonly IndexedFile[],
  vector: Float32Array,
  matched: Relevance,
): Relevance {
  const scores: Relevance = new Map();
  const cosineOf = comparerOf(vector);
  for (const file of files) {
    const { vectors } = file.shard;
    const { columns, start, end } = passagesOf(file);
    const closeness = (row: number) => Math.max(cosineOf(vectors!, row) - CHANCE_COSINE, 0) / (1 - CHANCE_COSINE);
    for (let row = start; row < Math.min(end, start + MAX_PASSAGES); row++) {
      const node = graph.starts[file.id] + 1 + columns.definition[row];
      if (!graph.isFile(node)) scores.set(node, Math.max(closeness(row), scores.get(node) ?? 0));
    }
    for (const node of matched.keys()) {
      if (graph.fileOf[node] !== file.id || scores.has(node)) continue;
      scores.set(node, closeness(firstWhere(start, end - 1, (row) => columns.endLine[row] >= graph.line(node))));
    }
  }
  return scores;
}

export function bestNodes(scores: Relevance, limit: number): number[] {
  return [...scores]
    .sort((first, second) => second[1] - first[1])
    .slice(0, limit)
    .map(([node]) => node);
}

export function relevanceOf(
  graph: Graph,
  index: RepoIndex,
  files: readonly IndexedFile[],
  { wording, vector }: Question,
): Relevance {
  const keywords = keywordScores(graph, index, files, wording);
  const cosines = vector ? vectorScores(graph, files, vector, keywords) : new Map<number, number>();
  if (keywords.size === 0 && Math.max(0, ...cosines.values()) < LEAST_CLOSENESS) return new Map();
  const most = Math.max(...keywords.values(), Number.MIN_VALUE);
  const fused: Relevance = new Map();
  for (const node of new Set([...keywords.keys(), ...cosines.keys()])) {
    const score = ((1 - VECTOR_SHARE) * (keywords.get(node) ?? 0)) / most + VECTOR_SHARE * (cosines.get(node) ?? 0);
    if (score > 0) fused.set(node, score);
  }
  return fused;
}

/** Lowers what the aims do not speak of, by at most `STEERING`. So they reorder close matches, and add none. */
export function steer(relevance: Relevance, aims: readonly Relevance[]): Relevance {
  if (aims.length === 0) return relevance;
  const fitOf = (node: number) => aims.reduce((sum, aim) => sum + (aim.get(node) ?? 0), 0);
  const bestFit = Math.max(...bestNodes(relevance, RESCORED).map(fitOf));
  if (!(bestFit > 0)) return relevance;
  return new Map(
    [...relevance].map(([node, score]) => [node, score * (1 - STEERING * (1 - Math.min(fitOf(node) / bestFit, 1)))]),
  );
}
