/** Co-change in the terms of the tools. A definition changes when any inside it does. */
import { extentOf } from '../../core/graph/impact';
import type { Coupling, Partner } from '../../core/history/coupling';
import type { Touch } from '../../core/history/lineage';
import { findUid, symbolAt } from '../../core/index/symbols';
import type { Affected } from '../../core/model/graph-results';
import type { Cochange, Cochanges } from '../../core/model/history-results';
import type { GraphView } from '../graph/view';

/** What it takes for a pair to count as a habit, in `impact`. */
const HABIT = { count: 2, confidence: 0.1, most: 10 };

const rounded = (value: number) => Number(value.toFixed(3));

function subjectOf(view: GraphView, coupling: Coupling, node: number) {
  const { path } = view.fileOf(node);
  const uids = view.graph.isFile(node)
    ? undefined
    : new Set(extentOf(view.graph, node).map((each) => view.symbol(each).uid));
  const touches: Touch[] = uids ? coupling.ofSymbols(uids) : coupling.ofFile(path);
  return {
    touches,
    files: () => coupling.partners(touches, 'files').filter(({ key }) => key !== path),
    symbols: () =>
      coupling.partners(touches, 'symbols').filter(({ key }) => !(uids?.has(key) ?? key.startsWith(`${path}::`))),
  };
}

export function cochangesOf(
  view: GraphView,
  coupling: Coupling,
  node: number,
  limit: number,
  mostCommits = 0,
): Cochanges {
  function describe({ shared, confidence, score }: Partner): Cochange {
    const commits = shared.slice(0, mostCommits).map(({ commit: { id, time, subject } }) => ({ id, time, subject }));
    const figures = { count: shared.length, confidence: rounded(confidence), score: rounded(score) };
    return mostCommits > 0 ? { ...figures, commits } : figures;
  }

  const subject = subjectOf(view, coupling, node);
  const best = subject.files().slice(0, limit);
  const symbols: Cochanges['symbols'] = [];
  for (const partner of subject.symbols()) {
    if (symbols.length === limit) break;
    const found = findUid(view.repo.index, partner.key);
    if (found) symbols.push({ ...symbolAt(found.file, found.definition), ...describe(partner) });
  }
  const files = best.map((partner) => ({ path: partner.key, ...describe(partner) }));
  return { files, symbols, changes: subject.touches.length };
}

/** The files that often change with a file or a definition, best first. */
export function habitsOf(view: GraphView, coupling: Coupling, node: number): Record<'code' | 'tests', Affected[]> {
  const habits = subjectOf(view, coupling, node)
    .files()
    .filter(({ shared, confidence }) => shared.length >= HABIT.count && confidence >= HABIT.confidence)
    .slice(0, HABIT.most)
    .map(({ key, score }): Affected => {
      const via = view.graph.qualifiedName(node);
      return { path: key, relationship: 'cochange', depth: 1, score: rounded(score), via };
    });
  const isTest = ({ path }: Affected) => view.graph.isTest(view.nodeOfFile(path));
  return { code: habits.filter((habit) => !isTest(habit)), tests: habits.filter(isTest) };
}
