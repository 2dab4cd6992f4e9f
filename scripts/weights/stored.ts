/** Learned weights in the form that the product reads. */
import type { Model } from '../../src/core/rank/rank';
import { SIGNALS, type SignalName } from '../../src/core/rank/signals';
import { NAMES, NEEDS_TABLE, type Weights } from './learn';

export const WEIGHTS_PATH = 'src/core/rank/weights.json';

export function usedBy(model: Model): SignalName[] {
  const isUsed = (group: string) =>
    ({ hybrid: true, keyword: !NEEDS_TABLE.includes(group), semantic: group === 'vector' })[model];
  return NAMES.filter((name) => isUsed(SIGNALS[name].group));
}

/** The semantic model's weights sum to 1, so that its score is a mean of cosines. */
export function storedWeights(model: Model, weights: Weights) {
  const styles = Object.entries(weights).map(([style, values]) => {
    const total = model === 'semantic' ? values.reduce((sum, value) => sum + value) : 1;
    const named = usedBy(model).map((name) => [name, Number((values[NAMES.indexOf(name)] / total).toFixed(3))]);
    return [style, Object.fromEntries(named)];
  });
  return Object.fromEntries(styles);
}
