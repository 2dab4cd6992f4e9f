/** Makes a snapshot's graph. */
import { centralityOf, dependenciesOf } from './dependencies';
import type { Resolved, GraphSummary } from './graph';
import { modulesOf } from './modules';
import type { Program } from './program';
import { resolve } from './resolve';

export function graphOfProgram(program: Program): { record: Resolved; summary: GraphSummary } {
  const resolved = resolve(program);
  const dependencies = dependenciesOf(program, resolved.edges);
  const parsed = [...program.files.keys()].filter((file) => program.files[file].spec);
  const found = modulesOf(program, dependencies, parsed);
  const modules = new Int8Array(program.files.length).fill(-1);
  for (const [module, { files }] of found.entries()) for (const file of files) modules[file] = module;
  const centrality = centralityOf(program, dependencies);
  return {
    record: resolved,
    summary: { centrality, dependencies, modules, moduleNames: found.map((module) => module.name) },
  };
}
