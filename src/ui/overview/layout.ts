/** Chooses and places the few modules and links that a picture can hold and still be read. */
import { Graph, layout, type Point } from '@dagrejs/dagre';
import type { MapAnswer, ModuleInfo } from '../../core/model/graph-results';

type Arrow = MapAnswer['links'][number];
/** In pixels, on one line. */
type WidthOf = (name: string) => number;

export interface Picture {
  width: number;
  height: number;
  /** `x` and `y` are a box's centre. */
  boxes: { module: ModuleInfo; x: number; y: number; width: number; height: number }[];
  arrows: (Arrow & { path: string })[];
}

const MOST_BOXES = 14;
const TALLEST_PICTURE = 620;
const ARROWS_PER_BOX = 1.3;
const BOX = { height: 42, secondLine: 16, narrowest: 88, widest: 148, padding: 20 };

/** Each box keeps its strongest arrow, so that none floats free, and the strongest of the rest fill the allowance. */
function strongestArrows(ids: string[], arrows: Arrow[]): Arrow[] {
  const among = arrows.filter(({ from, to }) => from !== to && ids.includes(from) && ids.includes(to));
  among.sort((first, second) => second.weight - first.weight);
  // Of two modules that call each other, only the main direction is drawn.
  const oneWay = among.filter((arrow, index) => !among.slice(0, index).some((other) => isReverse(arrow, other)));

  const kept = new Set(ids.flatMap((id) => oneWay.find(({ from, to }) => from === id || to === id) ?? []));
  for (const arrow of oneWay) {
    if (kept.size < ids.length * ARROWS_PER_BOX) kept.add(arrow);
  }
  return [...kept];
}

function isReverse(first: Arrow, second: Arrow): boolean {
  return first.from === second.to && first.to === second.from;
}

/** A smooth line from the first point to the last, which bends towards the others. */
function curveAlong(points: Point[]): string {
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    return `Q${point.x},${point.y} ${(point.x + next.x) / 2},${(point.y + next.y) / 2}`;
  });
  const last = points.at(-1)!;
  return `M${points[0].x},${points[0].y} ${bends.join(' ')} L${last.x},${last.y}`;
}

function arrange(modules: ModuleInfo[], links: Arrow[], rankdir: 'LR' | 'TB', widthOf: WidthOf): Picture {
  const ids = modules.map((module) => module.id);
  const arrows = strongestArrows(ids, links);
  const graph = new Graph();
  graph.setGraph({ rankdir, nodesep: 12, edgesep: 8, ranksep: 36, marginx: 2, marginy: 2 });
  for (const { id, name } of modules) {
    const wanted = Math.max(BOX.narrowest, BOX.padding + Math.ceil(widthOf(name)));
    const height = BOX.height + (wanted > BOX.widest ? BOX.secondLine : 0);
    graph.setNode(id, { width: Math.min(wanted, BOX.widest), height });
  }
  for (const { from, to } of arrows) graph.setEdge(from, to, {});
  layout(graph);

  // The size that the layout reports leaves out arrows that pass outside the boxes.
  const routes: Point[][] = arrows.map(({ from, to }) => graph.edge(from, to).points);
  const points = routes.flat();
  const left = Math.min(0, ...points.map(({ x }) => x));
  const top = Math.min(0, ...points.map(({ y }) => y));
  const moved = ({ x, y }: Point) => ({ x: x - left, y: y - top });
  return {
    width: Math.max(graph.graph().width, ...points.map(({ x }) => x)) - left,
    height: Math.max(graph.graph().height, ...points.map(({ y }) => y)) - top,
    boxes: modules.map((module) => ({ module, ...graph.node(module.id), ...moved(graph.node(module.id)) })),
    arrows: arrows.map((arrow, index) => ({ ...arrow, path: curveAlong(routes[index].map(moved)) })),
  };
}

/** As many of the largest linked modules as fit the width. Text never shrinks to make room. */
export function fittingPicture(modules: ModuleInfo[], links: Arrow[], width: number, widthOf: WidthOf): Picture {
  const linked = modules.filter(({ id }) => links.some(({ from, to }) => from === id || to === id));
  for (let shown = Math.min(linked.length, MOST_BOXES); ; shown--) {
    for (const direction of ['LR', 'TB'] as const) {
      const picture = arrange(linked.slice(0, shown), links, direction, widthOf);
      if (shown <= 1 || (picture.width <= width && picture.height <= TALLEST_PICTURE)) return picture;
    }
  }
}
