/** A repository's graph, with the means to turn arguments into nodes and nodes into results. */
import { Analysis } from '../../core/graph/analysis';
import { Graph, type Link } from '../../core/graph/calls';
import { flowName, type Entry } from '../../core/graph/entries';
import { NO_EDGE, type Flow } from '../../core/graph/flows';
import { EVIDENCE } from '../../core/graph/graph';
import { nodeAtLine } from '../../core/graph/lookup';
import { signatureOf } from '../../core/graph/signature';
import { findFile, findUid, requireFile, symbolAt } from '../../core/index/symbols';
import { DowseError } from '../../core/model/errors';
import type { Ambiguous, Evidence, ProcessInfo, Step } from '../../core/model/graph-results';
import { fileRef, parseRef } from '../../core/model/refs';
import type { SymbolInfo } from '../../core/model/results';
import { lineStartsOf, sliceLines } from '../../core/text/lines';
import type { Engine } from '../engine';
import type { Repo } from '../library/repo';

const MAX_CANDIDATES = 30;
const MAX_SIMILAR = 5;

export const EVIDENCE_NAMES = Object.keys(EVIDENCE) as Evidence[];

/** Reads some lines of the file of a node. Both ends are included. */
export type LineReader = (node: number, startLine: number, endLine?: number) => string;

export class GraphView extends Analysis {
  constructor(
    readonly repo: Repo,
    graph: Graph,
  ) {
    super(graph);
  }

  fileOf(node: number) {
    return this.repo.index.files[this.graph.fileOf[node]];
  }

  nodeOfFile(path: string): number {
    return this.graph.starts[requireFile(this.repo.index, path).id];
  }

  /** The node that a `symbol` argument names, or the candidates. */
  find(symbol: string): number | Ambiguous {
    const nodes = this.nodesNamed(symbol.trim());
    if (nodes.length === 1) return nodes[0];
    if (nodes.length > 1) {
      return { candidates: nodes.slice(0, MAX_CANDIDATES).map((node) => this.symbol(node)), total_count: nodes.length };
    }
    const similar = this.directory.similar(symbol.trim(), MAX_SIMILAR);
    const remedy = similar.length > 0 ? `Similar names: ${similar.join(', ')}.` : 'Use search to find its name.';
    throw new DowseError('unknown_symbol', `${this.repo.index.name} defines no "${symbol}". ${remedy}`, { similar });
  }

  symbol(node: number): SymbolInfo {
    const file = this.fileOf(node);
    if (!this.graph.isFile(node)) return symbolAt(file, this.graph.definition(node));
    const { path, module } = file;
    const { starts, columns } = file.shard.structure!.passages;
    const isEmpty = starts[file.slot] === starts[file.slot + 1];
    const end_line = isEmpty ? 1 : columns.endLine[starts[file.slot + 1] - 1];
    const name = this.graph.names[node];
    return {
      uid: `${path}::`,
      name,
      qualified_name: path,
      kind: 'module',
      path,
      line: 1,
      end_line,
      module,
      ref: fileRef(path),
    };
  }

  step({ node, edge, evidence }: Link): Step {
    if (edge === NO_EDGE) return this.symbol(node);
    return { ...this.symbol(node), site: this.site(edge), evidence: EVIDENCE_NAMES[evidence] };
  }

  site(edge: number) {
    return { path: this.fileOf(this.graph.sources[edge]).path, line: this.graph.edges.lines[edge] };
  }

  process(entry: Entry, flow: Flow = this.flows.from(entry.node)): ProcessInfo {
    const { graph } = this;
    const { uid, module } = this.symbol(entry.node);
    const leaves = [...flow.places.keys()].some((node) => graph.moduleOf(node) !== graph.moduleOf(entry.node));
    return {
      id: uid,
      name: flowName(graph, entry),
      summary: graph.text(entry.node, 'summary'),
      entry: entry.kind,
      type: leaves ? 'cross_community' : 'intra_community',
      steps: flow.size,
      module,
    };
  }

  /** Loads the files of some nodes. */
  async reader(nodes: readonly number[]): Promise<LineReader> {
    const files = [...new Set(nodes.map((node) => this.fileOf(node)))];
    const texts = await this.repo.texts(files);
    const loaded = new Map(
      files.map((file, position) => [file, { text: texts[position], starts: lineStartsOf(texts[position]) }]),
    );
    return (node, startLine, endLine = startLine) => {
      const { text, starts } = loaded.get(this.fileOf(node))!;
      return startLine < starts.length ? sliceLines(text, starts, startLine, endLine) : '';
    };
  }

  /** From its doc comment to its end. */
  content(node: number, read: LineReader): string {
    return read(node, this.graph.line(node, 'startLine'), this.symbol(node).end_line);
  }

  async heading(node: number): Promise<{ signature: string; summary: string }> {
    const { graph } = this;
    const read = await this.reader([node]);
    const signature = graph.isFile(node) ? '' : signatureOf(read(node, graph.line(node), graph.line(node, 'endLine')));
    return { signature: signature.trim().replace(/\s*[{:]$/, ''), summary: graph.text(node, 'summary') };
  }

  private nodesNamed(text: string): number[] {
    const { graph } = this;
    const { index } = this.repo;
    if (text.startsWith('ref://')) {
      const ref = parseRef(text);
      if (ref.kind === 'symbol') return this.nodesNamed(ref.uid);
      return [nodeAtLine(graph, requireFile(index, ref.path).id, ref.startLine ?? 0)];
    }
    const found = findUid(index, text);
    if (found) return [graph.starts[found.file.id] + 1 + found.definition];

    const [, path, line] = /^(?:\.\/)?(.*?)(?::(\d+)(?::\d+)?|::)?$/s.exec(text)!;
    const file = findFile(index, path);
    const named = file && path !== text ? [] : this.directory.find(text);
    if (!file || named.length > 0) return named;
    if (Number(line) > this.symbol(graph.starts[file.id]).end_line) return [];
    return [nodeAtLine(graph, file.id, Number(line ?? 0))];
  }
}

const views = new WeakMap<Repo, GraphView>();

export async function viewOf(engine: Engine, wanted: string | undefined): Promise<GraphView> {
  const repo = await engine.repo(wanted);
  const { files, graph: summary, name } = repo.index;
  const record = summary && (views.get(repo)?.graph.record ?? (await repo.part('graph')));
  if (!record) {
    throw new DowseError(
      'not_ready',
      `The graph of ${name} is not made yet. Search works meanwhile; try again when indexing ends.`,
    );
  }
  if (!views.has(repo)) {
    const nodeFiles = files.map(({ path, traits, slot, shard }) => ({
      path,
      traits,
      slot,
      definitions: shard.structure!.definitions,
    }));
    views.set(repo, new GraphView(repo, new Graph(nodeFiles, record, summary)));
  }
  return views.get(repo)!;
}
