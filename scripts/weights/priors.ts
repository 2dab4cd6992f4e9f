import type { SignalName } from '../../src/core/rank/signals';

const fixed = (weight: number) => ({ weight, isFixed: true });
const near = (weight: number) => ({ weight, isFixed: false });

/**
 * Where learning starts, if not at 0. The labels never point at a test, a page of docs or a configuration file, and
 * hold no pasted message, so learning would bury or ignore what people do search for. Those weights are fixed.
 */
export const PRIORS: Partial<Record<SignalName, { weight: number; isFixed: boolean }>> = {
  message: fixed(7),
  pathQuoted: near(3),
  frame: fixed(3),
  exactQualified: near(2),
  usedByNamed: near(1),
  test: fixed(-4),
  example: fixed(-3),
  prose: fixed(-1.5),
  data: fixed(-2),
  vendored: fixed(-3),
  generated: fixed(-2.5),
  minified: fixed(-20),
  translation: fixed(-4),
  notice: fixed(-2.5),
  tooling: fixed(-2),
  wanted: fixed(1),
  language: fixed(1.5),
};
