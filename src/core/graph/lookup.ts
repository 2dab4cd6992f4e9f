/** Finds nodes by what a person or a program would call them. */
import { isData } from '../extract/kinds';
import { TRAITS } from '../index/traits';
import { append } from '../model/lists';
import type { Graph } from './calls';

const SEPARATOR = /::|->|[.\\/]|(?<=\w)#/;

/** The innermost definition that holds a line, or else the file. */
export function nodeAtLine(graph: Graph, file: number, line: number): number {
  let found = graph.starts[file];
  for (let node = found + 1; node < graph.starts[file + 1]; node++) {
    if (graph.line(node) === line) return node;
    if (graph.line(node, 'startLine') <= line && line <= graph.line(node, 'endLine')) found = node;
  }
  return found;
}

export class Directory {
  private readonly named = new Map<string, number[]>();

  constructor(private readonly graph: Graph) {
    for (let node = 0; node < graph.count; node++) {
      if (!graph.isFile(node) && graph.kinds[node] !== 'heading') append(this.named, graph.names[node], node);
    }
  }

  /**
   * What a name or a qualified name fits, likeliest first. Qualifiers may be owners, files or folders, as in
   * `Engine.Run`, `(*Engine).Run`, `app.Flask.run` and `http.Serve`.
   */
  find(typed: string): number[] {
    const { graph } = this;
    const text = typed.trim().replace(/\(\)$/, '');
    const qualifiers = text.replace(/[(*)]/g, '').split(SEPARATOR);
    const name = qualifiers.pop()!;
    const qualified = () => this.named.get(name)?.filter((node) => this.isQualifiedBy(node, qualifiers)) ?? [];
    let nodes = this.named.get(text) ?? qualified();
    nodes = preferring(
      nodes,
      (node) => graph.qualifiedName(node) === [...qualifiers, name].join('.') && qualifiers.length > 0,
    );
    nodes = preferring(nodes, (node) => qualifiers.length === 0 || graph.text(node, 'owner') === '');
    nodes = preferring(nodes, (node) => !graph.isTest(node) && !(graph.file(node).traits & TRAITS.minified));
    // Signatures, prototypes and a class's constructors stand for the same thing as the definition that is used.
    nodes = preferring(nodes, (node) => !this.isShadow(node, nodes));
    const standing = (node: number) => (isData(graph.kinds[node]) ? 0.1 : 1) * (1 + graph.edgesTo(node).length);
    return nodes.toSorted((first, second) => standing(second) - standing(first));
  }

  /** Names that differ from one by case, or that hold it. */
  similar(typed: string, limit: number): string[] {
    const wanted = typed.split(SEPARATOR).at(-1)!.toLowerCase();
    const names = [...this.named.keys()].filter(
      (name) => name.length >= wanted.length && name.toLowerCase().includes(wanted),
    );
    return names.sort((first, second) => first.length - second.length).slice(0, limit);
  }

  private isQualifiedBy(node: number, qualifiers: readonly string[]): boolean {
    const { graph } = this;
    const holders = [...graph.file(node).path.split(/[/.]/), graph.text(node, 'owner')];
    for (let parent = graph.parents[node]; !graph.isFile(parent); parent = graph.parents[parent])
      holders.push(graph.names[parent]);
    return qualifiers.every((qualifier) => holders.includes(qualifier));
  }

  private isShadow(node: number, namesakes: readonly number[]): boolean {
    const { graph } = this;
    if (graph.kinds[node] === 'constructor' && graph.names[graph.parents[node]] === graph.names[node]) return true;
    const next = graph.endOf(node);
    const isFollowed = graph.names[next] === graph.names[node] && graph.parents[next] === graph.parents[node];
    return isFollowed && graph.edgesTo(node).length === 0 && namesakes.includes(next) && !graph.callsAnything(node);
  }
}

/** Those that pass a test, unless none does. */
function preferring(nodes: number[], test: (node: number) => boolean): number[] {
  const passed = nodes.filter(test);
  return passed.length > 0 ? passed : nodes;
}
