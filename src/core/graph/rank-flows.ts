/** Chooses the flows that show most of what a question is about, and the steps of each to show. */
import type { Entry } from './entries';
import type { Flow, FlowNode, Flows } from './flows';
import { bestNodes, type Relevance } from './relevance';

export interface RankedFlow {
  flow: Flow;
  /** From 0 to 1. */
  score: number;
  /** In the order in which they run. */
  shown: FlowNode[];
}

const SEEDS = 16;
const MAX_CLIMB = 4;
const MAX_CALLERS = 6;
const MAX_STARTS = 120;
/** Each further match in one flow counts this much of the one before, so that a sprawling flow does not win by size. */
const FURTHER_SHARE = 0.7;
const ENTRY_BONUS = 1.2;
/** What is left of a match's worth once a better flow has shown it. */
const SHOWN_SHARE = 0.25;
/** A step is on the subject when it has this share of the best match's relevance. */
export const MATCHED_SHARE = 0.4;

/** The best matches, and the functions above them. */
function startsFor(flows: Flows, relevance: Relevance): Set<number> {
  let level = bestNodes(relevance, SEEDS);
  const starts = new Set(level);
  const byRelevance = (first: number, second: number) => (relevance.get(second) ?? 0) - (relevance.get(first) ?? 0);
  for (let climb = 0; climb < MAX_CLIMB; climb++) {
    const callers = level.flatMap((node) => flows.stepsBefore(node).sort(byRelevance).slice(0, MAX_CALLERS));
    level = [...new Set(callers)].filter((node) => !starts.has(node)).slice(0, MAX_STARTS / (MAX_CLIMB + 1));
    for (const node of level) starts.add(node);
  }
  return new Set([...starts, ...bestNodes(relevance, MAX_STARTS / 2)]);
}

function worthOf(step: FlowNode, relevance: Relevance): number {
  return (relevance.get(step.node) ?? 0) ** 2 * step.importance ** 0.6;
}

function scoreOf(matches: readonly FlowNode[], relevance: Relevance): number {
  const worths = matches.map((step) => worthOf(step, relevance)).sort((first, second) => second - first);
  return worths.reduce((sum, worth, index) => sum + worth * FURTHER_SHARE ** index, 0);
}

function inOrder(step: FlowNode, chosen: ReadonlySet<FlowNode>): FlowNode[] {
  const children = [...step.calls, ...step.folded].filter((child) => chosen.has(child));
  children.sort((first, second) => first.position - second.position);
  return [step, ...children.flatMap((child) => inOrder(child, chosen))];
}

/** The matches, with the ways to them, and then what those call. */
function stepsToShow(flow: Flow, relevance: Relevance, limit: number): FlowNode[] {
  const best = Math.max(...[...flow.places.keys()].map((node) => relevance.get(node) ?? 0));
  const shareOf = (step: FlowNode | undefined) => (step ? (relevance.get(step.node) ?? 0) / best : 0);
  const appealOf = (step: FlowNode) => (shareOf(step) + 0.3 * shareOf(step.parent) + 0.15) * step.importance ** 0.5;
  const chosen = new Set([flow.root]);
  for (const step of [...flow.places.values()].sort((first, second) => appealOf(second) - appealOf(first))) {
    if (step.parent?.folded.includes(step) && shareOf(step) < MATCHED_SHARE / 2) continue;
    const way = [];
    for (let next = step; !chosen.has(next); next = next.parent!) way.push(next);
    if (chosen.size + way.length <= limit) for (const next of way) chosen.add(next);
  }
  return inOrder(flow.root, chosen);
}

/** Best first. `relevance` holds only functions. Each flow is ranked by what it adds to those before it. */
export function rankFlows(
  flows: Flows,
  entries: ReadonlyMap<number, Entry>,
  relevance: Relevance,
  maxSymbols: number,
): RankedFlow[] {
  const left = new Map(relevance);
  const candidates = [...startsFor(flows, relevance)].map((start) => {
    const flow = flows.from(start);
    const matches = [...flow.places.values()].filter((step) => relevance.has(step.node));
    const bonus = entries.has(start) ? ENTRY_BONUS : 1;
    return { flow, matches, bonus, score: bonus * scoreOf(matches, left) };
  });
  const ranked: RankedFlow[] = [];
  const shownBefore = new Set<number>();
  while (candidates.length > 0) {
    candidates.sort((first, second) => first.score - second.score);
    const candidate = candidates.pop()!;
    const { flow, matches, bonus } = candidate;
    // Scores only fall, so only the leader's needs to be up to date.
    candidate.score = bonus * scoreOf(matches, left);
    if (candidate.score < (candidates.at(-1)?.score ?? 0)) {
      candidates.push(candidate);
      continue;
    }
    if (matches.length === 0) continue;
    const shown = stepsToShow(flow, relevance, maxSymbols);
    const fresh = shown.filter(({ node }) => relevance.has(node) && !shownBefore.has(node));
    if (fresh.length === 0 && shownBefore.has(flow.root.node)) continue;
    ranked.push({ flow, score: candidate.score / (1 + candidate.score), shown });
    for (const { node } of fresh) left.set(node, left.get(node)! * Math.sqrt(SHOWN_SHARE));
    for (const { node } of shown) shownBefore.add(node);
  }
  return ranked;
}
