<script lang="ts">
  import type { SymbolAtAnswer } from '../../core/model/graph-results';
  import Evidence from '../graph/Evidence.svelte';
  import Signature from '../graph/Signature.svelte';
  import { atSymbol } from '../state/places';
  import { hrefFrom, type Shown } from './shown';

  interface Props {
    shown: Shown;
    found: SymbolAtAnswer;
    onfollow: () => void;
    onreferences: () => void;
  }

  let { shown, found, onfollow, onreferences }: Props = $props();
  const symbol = $derived(found.symbol!);
</script>

<div class="stack">
  <Signature {...found} {symbol} href={hrefFrom(shown, atSymbol(symbol))} />
  <div class="cluster">
    {#if !found.is_definition}
      <button class="button small" onclick={onfollow}>Go to definition <kbd>d</kbd></button>
    {/if}
    <button class="button small" onclick={onreferences}>Find references <kbd>r</kbd></button>
    <Evidence evidence={found.evidence} />
  </div>
</div>

<style>
  .stack {
    --gap: 8px;
    width: max-content;
    max-width: min(460px, 60cqw);
    padding: 10px 12px;
    font: 0.8125rem/1.5 var(--sans);
  }
</style>
