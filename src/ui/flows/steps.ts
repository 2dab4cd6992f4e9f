import type { FlowStep, Step } from '../../core/model/graph-results';

/** In the order in which they are drawn. */
export function stepsOf(root: FlowStep): FlowStep[] {
  return [root, ...root.calls.flatMap(stepsOf)];
}

/** A chain of calls is a flow in which each step makes one call. */
export function chainAsFlow([first, ...rest]: Step[], depth = 0): FlowStep {
  const calls = rest.length > 0 ? [chainAsFlow(rest, depth + 1)] : [];
  return { ...first, summary: '', depth, calls, folded: [], hidden: 0, repeated: false };
}
