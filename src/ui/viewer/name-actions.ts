import { mount, unmount } from 'svelte';
import { dowse } from '../state/engine';
import { atFile, atSymbol } from '../state/places';
import { inspector } from '../state/screen.svelte';
import HoverCard from './HoverCard.svelte';
import type { NameActions, Spot } from './names';
import { goFrom, type Shown } from './shown';

/** `explain` is told why a name that was asked about leads nowhere. */
export function nameActions(shown: () => Shown, explain: (reason: string) => void): NameActions {
  const lookUp = (spot: Spot) => dowse.call('symbol_at', { repo: shown().repo.repo, path: shown().path, ...spot });

  async function symbolAt(spot: Spot) {
    try {
      const { symbol } = await lookUp(spot);
      if (!symbol) explain('No definition of that name is known in this repository.');
      return symbol;
    } catch (error) {
      explain((error as Error).message);
    }
  }

  function inspect(uid: string, tab: string) {
    inspector.tab = tab;
    goFrom(shown(), { ...atFile(shown().path, shown().lines), symbol: uid });
  }

  /** A click or a passing pointer asks nothing on purpose, so it gets no message. */
  const quietly = (spot: Spot) => lookUp(spot).catch(() => undefined);

  async function goToDefinition(spot: Spot) {
    const symbol = await symbolAt(spot);
    if (!symbol) return;
    // Back then returns to the name that was followed.
    goFrom(shown(), { ...atFile(shown().path, spot.line), symbol: shown().symbol });
    goFrom(shown(), { ...atSymbol(symbol), symbol: shown().symbol && symbol.uid });
  }

  async function showReferences(spot: Spot) {
    const symbol = await symbolAt(spot);
    if (symbol) inspect(symbol.uid, 'references');
  }

  return {
    goToDefinition,
    showReferences,
    async select(spot) {
      const symbol = (await quietly(spot))?.symbol;
      if (symbol) inspect(symbol.uid, inspector.tab === 'references' ? 'references' : 'symbol');
    },
    async describe(spot) {
      const found = await quietly(spot);
      if (!found?.symbol) return undefined;
      return () => {
        const dom = document.createElement('div');
        const actions = { onfollow: () => goToDefinition(spot), onreferences: () => showReferences(spot) };
        const card = mount(HoverCard, { target: dom, props: { shown: shown(), found, ...actions } });
        return { dom, destroy: () => void unmount(card) };
      };
    },
  };
}
