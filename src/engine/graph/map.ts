/** The overview of a repository, or of one of its modules. A module's id is its way from the top, as in `3.1`. */
import { isCallable, isType } from '../../core/extract/kinds';
import type { Entry } from '../../core/graph/entries';
import type { Module } from '../../core/graph/modules';
import { SIDE_MODULES } from '../../core/graph/side-modules';
import type { IndexedFile } from '../../core/index/repo-index';
import { DowseError } from '../../core/model/errors';
import type { MapAnswer } from '../../core/model/graph-results';
import { append } from '../../core/model/lists';
import { loadOnce, perObject } from '../../core/model/memo';
import { bestOf } from '../../core/model/sorted';
import type { GraphView } from './view';

const KEY_SYMBOLS = 5;
const ENTRY_POINTS = 3;
const PROCESSES = 12;

const answersOf = perObject<GraphView, Map<string, Promise<MapAnswer>>, []>(() => new Map());

function languagesOf(files: readonly IndexedFile[]): MapAnswer['languages'] {
  const byLanguage = new Map<string, number[]>();
  for (const { language, size } of files) append(byLanguage, language, size);
  return [...byLanguage]
    .map(([language, sizes]) => ({ language, files: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) }))
    .sort((first, second) => second.bytes - first.bytes);
}

/** The types and functions that most other files use, and that are more than a few lines. */
function keySymbols({ graph, weights }: GraphView, { files }: Module): number[] {
  const nodes: number[] = [];
  const scores: number[] = [];
  for (const file of files) {
    for (let node = graph.starts[file] + 1; node < graph.starts[file + 1]; node++) {
      const kind = graph.kinds[node];
      if ((!isType(kind) && !isCallable(kind)) || kind === 'constructor' || graph.isNested(node)) continue;
      const substance = isType(kind)
        ? 2 * Math.log1p(graph.membersOf(node).length + 1)
        : Math.log1p(weights.work[node]);
      nodes.push(node);
      scores.push(substance * Math.log(2 + weights.users[node]));
    }
  }
  return bestOf(Float32Array.from(scores), KEY_SYMBOLS).map((position) => nodes[position]);
}

function linksAmong(
  { graph }: GraphView,
  modules: readonly Module[],
  moduleOf: Int8Array,
  idOf: (module: number) => string,
) {
  const { starts, targets, weights } = graph.summary.dependencies;
  return modules.flatMap(({ name, files }, from) => {
    // Tests and examples use everything, which would only tangle the picture.
    if (SIDE_MODULES.some((side) => side.name === name) && modules.length > 2) return [];
    const totals = modules.map(() => 0);
    for (const file of files) {
      for (let link = starts[file]; link < starts[file + 1]; link++) {
        if (moduleOf[targets[link]] >= 0) totals[moduleOf[targets[link]]] += weights[link];
      }
    }
    return totals.flatMap((weight, to) =>
      weight > 0 && to !== from ? { from: idOf(from), to: idOf(to), weight } : [],
    );
  });
}

async function modulesAt({ graph }: GraphView, id: string) {
  let modules = graph.summary.moduleNames.map((name): Module => ({ name, files: [] }));
  for (const [file, module] of graph.summary.modules.entries()) modules[module]?.files.push(file);
  const trail: MapAnswer['trail'] = [];
  const steps = id === '' ? [] : id.split('.');
  for (const [depth, step] of steps.entries()) {
    const module: Module | undefined = modules[Number(step) - 1];
    if (!module)
      throw new DowseError('bad_argument', `\`module\`: there is no module "${id}". Call map without it for the ids.`);
    trail.push({ id: steps.slice(0, depth + 1).join('.'), name: module.name });
    // Its library is a fifth of the engine's script, and the first search must not wait for that.
    const { partsOf } = await import('../../core/graph/modules');
    modules = partsOf(graph, graph.summary.dependencies, module);
  }
  return { modules, trail };
}

async function describe(view: GraphView, id: string): Promise<MapAnswer> {
  const { graph, repo } = view;
  const { modules, trail } = await modulesAt(view, id);
  const idOf = (module: number) => (id === '' ? `${module + 1}` : `${id}.${module + 1}`);
  const moduleOf = new Int8Array(graph.files.length).fill(-1);
  for (const [module, { files }] of modules.entries()) for (const file of files) moduleOf[file] = module;

  const entries = new Map<number, Entry[]>();
  for (const entry of view.entries.values()) append(entries, moduleOf[graph.fileOf[entry.node]], entry);
  entries.delete(-1);
  // Each further flow of one module ranks lower, so that the list spans the repository.
  const varied = [...entries.values()].flatMap((own) =>
    own.slice(0, PROCESSES).map((entry, place) => ({ entry, rank: entry.rank * 0.95 ** place })),
  );
  varied.sort((first, second) => second.rank - first.rank);

  return {
    languages: languagesOf(repo.index.files.filter((file) => id === '' || moduleOf[file.id] >= 0)),
    modules: modules.map((module, position) => ({
      id: idOf(position),
      name: module.name,
      size: graph.definitionCount(module.files),
      files: module.files.length,
      key_symbols: keySymbols(view, module).map((node) => view.symbol(node)),
      entry_points: (entries.get(position) ?? []).slice(0, ENTRY_POINTS).map((entry) => view.process(entry)),
      ...(module.files.length === 1 && { path: graph.files[module.files[0]].path }),
    })),
    links: linksAmong(view, modules, moduleOf, idOf),
    processes: varied.slice(0, PROCESSES).map(({ entry }) => view.process(entry)),
    trail,
  };
}

/** `module` is an id, or the name of a module at the top. */
export async function mapOf(view: GraphView, module = ''): Promise<MapAnswer> {
  const named = view.graph.summary.moduleNames.indexOf(module);
  const id = named < 0 ? module : `${named + 1}`;
  return loadOnce(answersOf(view), id, () => describe(view, id));
}
