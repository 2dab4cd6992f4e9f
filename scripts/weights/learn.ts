/**
 * Learns the weights by softmax cross-entropy over each query's files. A style's weights are the shared ones plus a
 * small difference of its own, so a style with few examples stays near the others.
 */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { STYLES } from '../../src/core/query/wording';
import { SIGNALS, type SignalName } from '../../src/core/rank/signals';
import type { Example } from './examples';
import { ndcg } from './labels';
import { PRIORS } from './priors';

export const NAMES = Object.keys(SIGNALS) as SignalName[];

/** For each style, one weight for each of `NAMES`. */
export type Weights = Record<Example['style'], Float64Array>;

export const NEEDS_TABLE = ['vector', 'synonym'];

const STEPS = 900;
const BATCH = 48;
const RATE = 0.12;
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;
const TRUST_POWER = 0.3;
const SHARED_PULL = 0.0004;
const STYLE_PULL = 0.0015;
/** Cosines differ little between files, so their weights must be free to grow large. */
const STIFFNESS = NAMES.map((name) => (NEEDS_TABLE.includes(SIGNALS[name].group) ? 0.1 : 1));
/** How often an example of each set is drawn. */
const EMPHASIS: Record<Example['set'], number> = {
  questions: 4,
  commits: 3,
  'whole questions': 2,
  reports: 3,
};
/** These do ask for the implementation, so for them the fixed weights may move. */
const ABOUT_CHANGES: Example['style'][] = ['task', 'report'];

function scoresOf({ values, paths }: Example, weights: Float64Array): Float64Array {
  const scores = new Float64Array(paths.length);
  for (let file = 0, at = 0; file < paths.length; file++) {
    let sum = 0;
    for (let signal = 0; signal < weights.length; signal++) sum += weights[signal] * values[at++];
    scores[file] = sum;
  }
  return scores;
}

/** Each target competes with the files that are no target. One that is hopeless counts for less, as labels are noisy. */
function gradientOf(example: Example, weights: Float64Array): Float64Array {
  const scores = scoresOf(example, weights);
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const targets = example.targets.map((path) => example.paths.indexOf(path)).filter((file) => file >= 0);
  const others = odds.reduce((sum, value, file) => (targets.includes(file) ? sum : sum + value), 0);
  const trustIn = (file: number) => (odds[file] / (odds[file] + others)) ** TRUST_POWER;
  const othersSlope = targets.reduce((sum, file) => sum + trustIn(file) / (odds[file] + others), 0);
  const gradient = new Float64Array(weights.length);
  odds.forEach((value, file) => {
    const slope =
      (targets.includes(file) ? trustIn(file) * (value / (value + others) - 1) : value * othersSlope) /
      example.targets.length;
    if (Math.abs(slope) < 1e-4) return;
    for (let signal = 0; signal < weights.length; signal++)
      gradient[signal] += slope * example.values[file * weights.length + signal];
  });
  return gradient;
}

/** A vector that Adam moves, and that is pulled toward where it started. */
class Parameter {
  readonly values: Float64Array;
  readonly gradient = new Float64Array(NAMES.length);
  private readonly velocity = new Float64Array(NAMES.length);
  private readonly spread = new Float64Array(NAMES.length);

  constructor(
    private readonly start: Float64Array,
    private readonly pull: number,
  ) {
    this.values = start.slice();
  }

  step(rate: number, free: readonly number[]): void {
    for (const signal of free) {
      const slope =
        this.gradient[signal] / BATCH + this.pull * STIFFNESS[signal] * (this.values[signal] - this.start[signal]);
      this.velocity[signal] = MOMENTUM * this.velocity[signal] + (1 - MOMENTUM) * slope;
      this.spread[signal] = SMOOTHING * this.spread[signal] + (1 - SMOOTHING) * slope ** 2;
      this.values[signal] -= (rate * this.velocity[signal]) / (Math.sqrt(this.spread[signal]) + 1e-4);
    }
    this.gradient.fill(0);
  }
}

/** Signals outside `used` get no weight. */
export function learn(examples: readonly Example[], used: readonly SignalName[]): Weights {
  const start = Float64Array.from(NAMES, (name) => (used.includes(name) ? (PRIORS[name]?.weight ?? 0) : 0));
  const free = used.filter((name) => !PRIORS[name]?.isFixed).map((name) => NAMES.indexOf(name));
  const all = used.map((name) => NAMES.indexOf(name));
  const shared = new Parameter(start, SHARED_PULL);
  const own = new Map(STYLES.map((style) => [style, new Parameter(new Float64Array(NAMES.length), STYLE_PULL)]));
  const current = () =>
    Object.fromEntries(
      STYLES.map((style) => [style, shared.values.map((value, at) => value + own.get(style)!.values[at])]),
    ) as Weights;

  const pool = examples
    .filter(({ paths, targets }) => targets.some((path) => paths.includes(path)))
    .flatMap((example) => new Array<Example>(EMPHASIS[example.set]).fill(example));
  const random = xoroshiro128plus(1);
  for (let step = 0; step < STEPS; step++) {
    const weights = current();
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const example = pool[uniformInt(random, 0, pool.length - 1)];
      const gradients = [shared.gradient, own.get(example.style)!.gradient];
      gradientOf(example, weights[example.style]).forEach((slope, signal) =>
        gradients.forEach((sum) => (sum[signal] += slope)),
      );
    }
    const rate = RATE * (1 - step / STEPS) ** 2;
    shared.step(rate, free);
    for (const [style, parameter] of own) parameter.step(rate, ABOUT_CHANGES.includes(style) ? all : free);
  }
  return current();
}

export interface Outcome {
  example: Example;
  repo: string;
  score: number;
  /** The best files' paths. */
  ranking: string[];
  /** One for each of the example's files. */
  sums: Float64Array;
}

export function outcomeOf(example: Example, sums: Float64Array): Outcome {
  const { paths, targets, repo } = example;
  const ranking = [...paths.keys()].sort((left, right) => sums[right] - sums[left]).map((file) => paths[file]);
  const hits = ranking.map((path) => targets.includes(path));
  return { example, repo, ranking, sums, score: ndcg(hits, targets.length) };
}

const FOLDS = 5;

/** Ranks each repository's queries by weights that were learned on other repositories. */
export function crossValidate(examples: readonly Example[], used: readonly SignalName[]): Outcome[] {
  const repos = [...new Set(examples.map(({ repo }) => repo))];
  const foldOf = ({ repo }: Example) => repos.indexOf(repo) % FOLDS;
  const weights = Array.from({ length: FOLDS }, (_, fold) =>
    learn(
      examples.filter((example) => foldOf(example) !== fold),
      used,
    ),
  );
  return examples.map((example) => outcomeOf(example, scoresOf(example, weights[foldOf(example)][example.style])));
}
