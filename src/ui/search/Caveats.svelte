<!-- @component Where the answer differs from what was asked: corrected words, and parts of the index that were missing. -->
<script lang="ts">
  import type { SearchAnswer } from '../../core/model/results';
  import Gaps from './Gaps.svelte';

  let { answer }: { answer: SearchAnswer } = $props();
</script>

{#if answer.corrections.length > 0}
  <p class="small muted">
    Searched for
    {#each answer.corrections.slice(0, 5) as { from, to }, index (index)}
      {index > 0 ? ', ' : ''}<strong>{to}</strong> in place of {from}
    {/each}
  </p>
{/if}
<Gaps coverage={answer.coverage} />

<style>
  p {
    padding-left: 4px;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--text);
  }
</style>
