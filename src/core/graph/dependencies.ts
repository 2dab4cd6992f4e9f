/** The graph between files, from which modules and centrality are read. */
import { TRAITS } from '../index/traits';
import { IntList } from '../model/int-list';
import { EVIDENCE, RELATION, type Dependencies, type Edges } from './graph';
import type { Nodes } from './nodes';

export function dependenciesOf({ files, starts: firstNodes, fileOf }: Nodes, edges: Edges): Dependencies {
  const starts = new Uint32Array(files.length + 1);
  const targets = new IntList();
  const weights = new IntList();
  const counts = new Uint32Array(files.length);
  for (let file = 0; file < files.length; file++) {
    const reached: number[] = [];
    for (let edge = edges.starts[firstNodes[file]]; edge < edges.starts[firstNodes[file + 1]]; edge++) {
      const target = fileOf[edges.targets[edge]];
      const relation = edges.relations[edge];
      // A supertype that the text names has a use as well, and an implicit one is no dependency.
      const isNamed = relation !== RELATION.extends && relation !== RELATION.overrides;
      if (target === file || !isNamed || edges.evidence[edge] === EVIDENCE.name) continue;
      if (counts[target]++ === 0) reached.push(target);
    }
    for (const target of reached) {
      targets.push(target);
      weights.push(counts[target]);
      counts[target] = 0;
    }
    starts[file + 1] = targets.length;
  }
  return { starts, targets: targets.view().slice(), weights: weights.view().slice() };
}

/** For each file, from 0 to 1: how many files depend on it, on a log scale. Tests and examples count for less. */
export function centralityOf({ files }: Nodes, { starts, targets }: Dependencies): Float32Array {
  const dependents = new Float32Array(files.length);
  for (const [file, { traits }] of files.entries()) {
    const share = traits & (TRAITS.test | TRAITS.example) ? 0.25 : 1;
    for (let link = starts[file]; link < starts[file + 1]; link++) dependents[targets[link]] += share;
  }
  const most = dependents.reduce((largest, count) => Math.max(largest, count), 1);
  return dependents.map((count) => Math.log1p(count) / Math.log1p(most));
}
