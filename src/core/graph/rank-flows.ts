/** Chooses the flows that show most of what a question is about, and the steps of each to show. */
import { groupBy } from '../model/lists';
import type { Analysis } from './analysis';
import type { Graph } from './calls';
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
const MAX_STARTS = 50;
/** Each further match in one flow counts this much of the one before, so that a sprawling flow does not win by size. */
const FURTHER_SHARE = 0.7;
const ENTRY_BONUS = 0.4;
/** For a function that calls nothing, and so is hardly a flow. */
const LONE_SHARE = 0.7;
const MAX_OUTSET_CLIMB = 2;
const FULL_WORK = 30;
const SUBSTANCE_SHARE = 0.4;
/** A flow that adds less than this share of the best one's score is not listed. */
const LEAST_SHARE = 0.03;
/** What is left of a match's relevance once a better flow has shown it, or another function of its name. */
const SHOWN_SHARE = 0.5;
const NAMESAKE_SHARE = 0.85;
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
function stepsToShow(graph: Graph, flow: Flow, relevance: Relevance, limit: number): FlowNode[] {
  const best = Math.max(...[...flow.places.keys()].map((node) => relevance.get(node) ?? 0));
  const shareOf = (step: FlowNode | undefined) => (step ? (relevance.get(step.node) ?? 0) / best : 0);
  const appealOf = (step: FlowNode) => (shareOf(step) + 0.3 * shareOf(step.parent) + 0.15) * step.importance ** 0.5;
  const chosen = new Set([flow.root]);
  const hasTwin = (step: FlowNode) =>
    [...chosen].some(
      (other) =>
        other.edge === step.edge && other.parent === step.parent && graph.names[other.node] === graph.names[step.node],
    );
  const steps = Array.from(flow.places.values(), (step) => ({ step, appeal: appealOf(step) }));
  for (const { step } of steps.sort((first, second) => second.appeal - first.appeal)) {
    if (chosen.size >= limit) break;
    const isFolded = step.parent?.folded.includes(step);
    if (isFolded && Math.max(shareOf(step), shareOf(step.parent) / 2) < MATCHED_SHARE / 2) continue;
    // One implementation stands for the others.
    if ((isFolded || shareOf(step) < MATCHED_SHARE) && hasTwin(step)) continue;
    const way = [];
    for (let next = step; !chosen.has(next); next = next.parent!) way.push(next);
    if (chosen.size + way.length <= limit) for (const next of way) chosen.add(next);
  }
  return inOrder(flow.root, chosen);
}

/** A function that is the main business of its caller is better told from there. */
function outsetOf(analysis: Analysis, start: number, climbs: number): number {
  const callers = analysis.flows.stepsBefore(start).filter((caller) => caller !== start);
  const rankOf = (node: number) => analysis.entryAt(node).rank;
  const [caller] = callers
    .filter((node) => callers.length <= 2 && analysis.canStart(node) && analysis.flows.mainStepOf(node) === start)
    .sort((first, second) => rankOf(second) - rankOf(first));
  const isRegistered = analysis.entryAt(start).label !== undefined;
  return climbs === 0 || caller === undefined || isRegistered ? start : outsetOf(analysis, caller, climbs - 1);
}

/** Small functions match short questions easily, and explain little. */
function weighed({ graph, weights }: Analysis, relevance: Relevance): Relevance {
  const substanceOf = (node: number) => Math.min(Math.log1p(weights.work[node]) / Math.log1p(FULL_WORK), 1);
  const functions = [...relevance].filter(([node]) => graph.runsCode(node) && !graph.isAside(node));
  return new Map(functions.map(([node, score]) => [node, score * (1 - SUBSTANCE_SHARE * (1 - substanceOf(node)))]));
}

/** Best first. Each flow is ranked by what it adds to those before it. */
export function rankFlows(analysis: Analysis, matches: Relevance, maxSymbols: number): RankedFlow[] {
  const { graph, flows } = analysis;
  const relevance = weighed(analysis, matches);
  const left = new Map(relevance);
  const starts = [...startsFor(flows, relevance)].filter((start) => analysis.canStart(start));
  const candidates = starts.map((start) => {
    const flow = flows.from(start);
    const { places } = flow;
    const steps = [...places.values()].filter((step) => relevance.has(step.node));
    const bonus = (1 + ENTRY_BONUS * analysis.standingOf(start)) * (places.size > 1 ? 1 : LONE_SHARE);
    const rescore = () => bonus * scoreOf(steps, left);
    return { start, flow, rescore, score: rescore() };
  });

  const namesakes = groupBy(relevance.keys(), (node) => graph.names[node]);
  const ranked: RankedFlow[] = [];
  const shownBefore = new Set<number>();
  while (candidates.length > 0) {
    candidates.sort((first, second) => first.score - second.score);
    // Scores only fall, so only the leader's needs to be up to date.
    const leader = candidates.at(-1)!;
    leader.score = leader.rescore();
    if (leader.score < (candidates.at(-2)?.score ?? 0)) continue;
    candidates.pop();
    if (leader.score <= LEAST_SHARE * (ranked[0]?.score ?? 0)) break;

    const outset = outsetOf(analysis, leader.start, Math.min(MAX_OUTSET_CLIMB, Math.floor(maxSymbols / 4)));
    const flow = outset === leader.start || shownBefore.has(outset) ? leader.flow : flows.from(outset);
    if (ranked.some((earlier) => earlier.flow.root.node === flow.root.node)) continue;
    const shown = stepsToShow(graph, flow, relevance, maxSymbols);
    const fresh = shown.map((step) => step.node).filter((node) => relevance.has(node) && !shownBefore.has(node));
    if (fresh.length === 0) continue;
    ranked.push({ flow, score: leader.score / (1 + leader.score), shown });
    for (const name of new Set(fresh.map((node) => graph.names[node]))) {
      for (const node of namesakes.get(name)!) {
        left.set(node, left.get(node)! * (fresh.includes(node) ? SHOWN_SHARE : NAMESAKE_SHARE));
      }
    }
    for (const { node } of shown) shownBefore.add(node);
  }
  return ranked;
}
