/**
 * Contrastive training. Among a batch from one project, each sentence must pick its own code, by the cosine with the
 * passage plus a share of the cosine with the path. The other examples of that project are the hard negatives.
 */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { byRole, ROLES } from '../../src/core/vectors/table';
import type { Examples } from './examples';
import { addScaled, dotsOfFour, type Learner } from './learner';

export interface Schedule {
  seed: number;
  passes: number;
  batchSize: number;
  /** Multiplies cosines before the softmax. */
  sharpness: number;
  pathShare: number;
}

interface Batch {
  project: Examples;
  members: number[];
}

/** A wrong answer that is less likely than this teaches too little to be worth its arithmetic. */
const NEGLIGIBLE = 0.002;
/** Search ranks files, so another passage of the right file is hardly wrong. */
const SIBLING_ODDS = 0.2;

function shuffled<Item>(items: Item[], random: RandomGenerator): Item[] {
  for (let index = items.length - 1; index > 0; index--) {
    const other = uniformInt(random, 0, index);
    [items[index], items[other]] = [items[other], items[index]];
  }
  return items;
}

function batchesOf(project: Examples, batchSize: number, random: RandomGenerator): Batch[] {
  const order = shuffled([...project.files.keys()], random);
  return Array.from({ length: Math.floor(order.length / batchSize) }, (_, batch) => ({
    project,
    members: order.slice(batch * batchSize, (batch + 1) * batchSize),
  }));
}

/** Adds the gradients of one batch to the learner's, and gives its loss. */
function study(learner: Learner, { project, members }: Batch, { sharpness, pathShare }: Schedule): number {
  const texts = byRole((role) => members.map((member) => learner.embed(role, project.bags[role], member)));
  const answers = texts.passage.map(({ vector }, index) =>
    addScaled(vector.slice(), texts.path[index].vector, pathShare),
  );
  const odds = new Float32Array(members.length);
  let loss = 0;
  texts.query.forEach((query, own) => {
    for (let first = 0; first < members.length; first += 4) dotsOfFour(query.vector, answers, first, odds);
    let total = 0;
    for (let other = 0; other < members.length; other++) {
      const isSibling = other !== own && project.files[members[other]] === project.files[members[own]];
      odds[other] = Math.exp(sharpness * odds[other]) * (isSibling ? SIBLING_ODDS : 1);
      total += odds[other];
    }
    loss -= Math.log(odds[own] / total);
    for (let other = 0; other < members.length; other++) {
      const error = odds[other] / total - Number(other === own);
      if (Math.abs(error) < NEGLIGIBLE) continue;
      addScaled(query.gradient, answers[other], error);
      addScaled(texts.passage[other].gradient, query.vector, error);
    }
  });
  texts.path.forEach(({ gradient }, index) => addScaled(gradient, texts.passage[index].gradient, pathShare));
  for (const role of ROLES) for (const text of texts[role]) learner.blame(text);
  return loss / members.length;
}

export function train(learner: Learner, projects: readonly Examples[], schedule: Schedule): void {
  const random = xoroshiro128plus(schedule.seed);
  for (let pass = 0; pass < schedule.passes; pass++) {
    const batches = projects.flatMap((project) => batchesOf(project, schedule.batchSize, random));
    let loss = 0;
    shuffled(batches, random).forEach((batch, index) => {
      loss += study(learner, batch, schedule);
      learner.step(1 - (pass + index / batches.length) / schedule.passes);
    });
    console.log(`Pass ${pass + 1}: loss ${(loss / batches.length).toFixed(3)}`);
  }
}
