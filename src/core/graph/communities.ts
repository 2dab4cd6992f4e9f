/** Divides files into the communities of their graph. */
import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { groupBy } from '../model/lists';
import { folderOf } from '../text/paths';
import type { Dependencies } from './graph';
import type { Nodes } from './nodes';

const SEED = 1;
/** Louvain's usual resolution leaves a large repository in a few lumps, so this many units raise it by one. */
const UNITS_PER_RESOLUTION = 400;
const CRUMB_SHARE = 0.02;
/** So few communities stay apart, however small. */
const FEW = 5;
/** Above this many files, whole folders are placed: that is quicker, and gives modules that can be named. */
const MAX_LOOSE_FILES = 300;
const MIN_FOLDERS = 8;
/** The pull between neighbours in the file tree, where one reference pulls with about 0.7. */
const SIBLING_WEIGHT = 1;
const COUSIN_WEIGHT = 0.1;

/** What is placed as one: a folder's files, or one file. In order of path. */
function unitsOf({ files }: Nodes, members: readonly number[]): number[][] {
  const byFolder = groupBy(members, (file) => folderOf(files[file].path));
  const placesFolders = members.length > MAX_LOOSE_FILES && byFolder.size >= MIN_FOLDERS;
  const folders = [...byFolder.keys()].sort().map((folder) => byFolder.get(folder)!);
  return placesFolders ? folders : folders.flat().map((file) => [file]);
}

function graphOf({ files }: Nodes, { starts, targets, weights }: Dependencies, units: number[][]): UndirectedGraph {
  const unitOf = new Int32Array(files.length).fill(-1);
  for (const [unit, members] of units.entries()) for (const file of members) unitOf[file] = unit;

  const dependents = new Uint32Array(units.length);
  const references = units.map((members, unit) => {
    const counts = new Map<number, number>();
    for (const file of members) {
      for (let link = starts[file]; link < starts[file + 1]; link++) {
        const other = unitOf[targets[link]];
        if (other >= 0 && other !== unit) counts.set(other, (counts.get(other) ?? 0) + weights[link]);
      }
    }
    for (const other of counts.keys()) dependents[other]++;
    return counts;
  });

  const graph = new UndirectedGraph();
  const pull = (first: number, second: number, weight: number) =>
    graph.updateEdge(first, second, (edge) => ({ weight: (edge.weight ?? 0) + weight }));
  const parentOf = (unit: number) => folderOf(files[units[unit][0]].path);
  for (const [unit, counts] of references.entries()) {
    graph.mergeNode(unit);
    // Everything uses the helpers, so using them says little about where code belongs.
    for (const [other, count] of counts) pull(unit, other, Math.log1p(count) / Math.sqrt(dependents[other]));
    if (unit === 0) continue;
    const isSibling = `${parentOf(unit)}/`.startsWith(`${parentOf(unit - 1)}/`);
    pull(unit, unit - 1, isSibling ? SIBLING_WEIGHT : COUSIN_WEIGHT);
  }
  return graph;
}

/** Joins the smallest community to the one that pulls it hardest, until few are left and none is a crumb. */
function mergeSmallest(graph: UndirectedGraph, communities: number[][], unitSizes: number[], limit: number): void {
  const sizeOf = (community: number[]) => community.reduce((sum, unit) => sum + unitSizes[unit], 0);
  const leastSize = CRUMB_SHARE * sizeOf([...unitSizes.keys()]);
  while (communities.length > Math.min(limit, FEW)) {
    const sizes = new Map(communities.map((community) => [community, sizeOf(community)]));
    communities.sort((first, second) => sizes.get(second)! - sizes.get(first)!);
    if (communities.length <= limit && sizes.get(communities.at(-1)!)! >= leastSize) return;
    const smallest = communities.pop()!;
    const homes = new Map(communities.flatMap((community) => community.map((unit) => [String(unit), community])));
    const pulls = new Map<number[], number>();
    for (const unit of smallest) {
      graph.forEachEdge(unit, (_, { weight }, source, target) => {
        const home = homes.get(source) ?? homes.get(target);
        if (home) pulls.set(home, (pulls.get(home) ?? 0) + weight);
      });
    }
    const [[strongest]] = [...pulls].sort((first, second) => second[1] - first[1]);
    for (const unit of smallest) strongest.push(unit);
  }
}

/** At most `limit` groups. More than `limit` files always give at least two. */
export function communitiesOf(
  nodes: Nodes,
  dependencies: Dependencies,
  files: readonly number[],
  limit: number,
): number[][] {
  const units = unitsOf(nodes, files);
  if (units.length < 2) return units;
  const graph = graphOf(nodes, dependencies, units);
  const generator = xoroshiro128plus(SEED);
  const found = louvain(graph, {
    rng: () => uniformFloat64(generator),
    resolution: 1 + Math.min(units.length / UNITS_PER_RESOLUTION, 2),
  });
  const grouped = groupBy(units.keys(), (unit) => found[unit]);
  const isUndivided = grouped.size === 1 && files.length > limit;
  const communities = isUndivided ? [...units.keys()].map((unit) => [unit]) : [...grouped.values()];
  const sizes = units.map((members) => members.length + Math.sqrt(members.length * nodes.definitionCount(members)));
  mergeSmallest(graph, communities, sizes, limit);
  return communities.map((community) =>
    community.flatMap((unit) => units[unit]).sort((first, second) => first - second),
  );
}
