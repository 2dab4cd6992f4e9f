<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { SearchResult } from '../../core/model/results';
  import Meter from '../shared/Meter.svelte';
  import Popover from '../shared/Popover.svelte';

  const METHODS = { keyword: 'its words', vector: 'its meaning', hybrid: 'both its words and its meaning' };

  let { result, rank }: { result: SearchResult; rank: number } = $props();
  const reasons = $derived(result.reasons.toSorted((first, second) => second.contribution - first.contribution));
  const largest = $derived(Math.max(...reasons.map((reason) => Math.abs(reason.contribution))) || 1);
</script>

<Popover label="Why this result?" class="button quiet icon small" width={360}>
  {#snippet button()}<Info />{/snippet}
  <p>
    <strong>Number {rank}, with a score of {result.score.toFixed(2)}.</strong>
    <span class="muted">Found by {METHODS[result.method]}.</span>
  </p>
  <ul>
    {#each reasons as reason, index (index)}
      <li class={{ against: reason.contribution < 0 }}>
        <span>{reason.label}</span>
        <Meter share={Math.abs(reason.contribution) / largest} />
        <span class="figure muted">
          {reason.contribution < 0 ? '−' : '+'}{Math.abs(reason.contribution).toFixed(2)}
        </span>
      </li>
    {/each}
  </ul>
  {#if result.matched_terms.length > 0}
    <p class="muted">Matched <span class="mono">{result.matched_terms.slice(0, 20).join(', ')}</span></p>
  {/if}
</Popover>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr 56px 40px;
    align-items: center;
    gap: 10px;
    padding: 2px 0;
  }

  .against {
    --accent: var(--danger);
  }

  .figure {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
