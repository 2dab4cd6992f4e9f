/** Modules: a repository's files in a few named groups, each of which divides again until single files are left. */
import { communitiesOf } from './communities';
import type { Dependencies } from './graph';
import { nameGroups } from './module-names';
import type { Nodes } from './nodes';
import { SIDE_MODULES } from './side-modules';

/** As many as one picture can show. */
const MAX_MODULES = 24;

export interface Module {
  name: string;
  files: number[];
}

function named(nodes: Nodes, groups: number[][]): Module[] {
  const sizes = new Map(groups.map((files) => [files, nodes.definitionCount(files)]));
  groups.sort((first, second) => sizes.get(second)! - sizes.get(first)!);
  // The root keeps one file of generated constants from naming a module.
  const names = nameGroups(nodes, groups, (file) => Math.ceil(Math.sqrt(1 + nodes.definitionCount([file]))));
  return groups.map((files, index) => ({ name: names[index], files }));
}

/** Largest first, with the side modules last. */
export function modulesOf(nodes: Nodes, dependencies: Dependencies, files: readonly number[]): Module[] {
  const sides = SIDE_MODULES.map(({ name }): Module => ({ name, files: [] }));
  const product: number[] = [];
  for (const file of files) {
    const side = SIDE_MODULES.findIndex(({ traits }) => nodes.files[file].traits & traits);
    (side < 0 ? product : sides[side].files).push(file);
  }
  const groups = communitiesOf(nodes, dependencies, product, MAX_MODULES - sides.length);
  return [...named(nodes, groups), ...sides.filter((side) => side.files.length > 0)];
}

export function partsOf(nodes: Nodes, dependencies: Dependencies, { files }: Module): Module[] {
  const isSmall = files.length <= MAX_MODULES;
  return named(nodes, isSmall ? files.map((file) => [file]) : communitiesOf(nodes, dependencies, files, MAX_MODULES));
}
