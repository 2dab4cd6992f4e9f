/** What the name at a place in a file stands for. */
import { isNameUnit } from '../extract/source';
import type { Graph } from './calls';
import { NO_EDGE } from './flows';
import { RELATION } from './graph';

export interface Named {
  /** The columns of the name, with the end excluded. */
  start: number;
  end: number;
  /** Undefined when it stands for nothing in the repository. */
  node?: number;
  /** `NO_EDGE` at the definition itself. */
  edge: number;
}

export function namedAt(graph: Graph, file: number, line: number, column: number, lineText: string): Named {
  let start = column;
  let end = column;
  while (isNameUnit(lineText.charCodeAt(start - 1))) start--;
  while (isNameUnit(lineText.charCodeAt(end))) end++;
  if (start === end) return { start, end, edge: NO_EDGE };

  const { starts, lines, columns, targets, relations } = graph.edges;
  let found = NO_EDGE;
  for (let edge = starts[graph.starts[file]]; edge < starts[graph.starts[file + 1]]; edge++) {
    if (lines[edge] !== line || columns[edge] !== start) continue;
    // `new A()` uses the class and calls its constructor. The name is that of the class.
    if (found === NO_EDGE || relations[edge] === RELATION.uses) found = edge;
  }
  if (found !== NO_EDGE) return { start, end, node: targets[found], edge: found };

  const name = lineText.slice(start, end);
  for (let node = graph.starts[file] + 1; node < graph.starts[file + 1]; node++) {
    const isHere = graph.line(node) === line && graph.names[node].replace(/[?!']$/, '') === name;
    if (isHere) return { start, end, node, edge: NO_EDGE };
  }
  return { start, end, edge: NO_EDGE };
}
