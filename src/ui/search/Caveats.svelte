<!-- @component Where the answer differs from what was asked: corrected words, and parts of the index that were missing. -->
<script lang="ts">
  import type { SearchAnswer } from '../../core/model/results';
  import Notice from '../shared/Notice.svelte';

  let { answer }: { answer: SearchAnswer } = $props();

  function messagesOf(gaps: { message: string }[]): string {
    return [...new Set(gaps.map((gap) => gap.message))].join(' ');
  }
</script>

{#if answer.corrections.length > 0}
  <p class="small muted">
    Searched for
    {#each answer.corrections.slice(0, 5) as { from, to }, index (index)}
      {index > 0 ? ', ' : ''}<strong>{to}</strong> in place of {from}
    {/each}
  </p>
{/if}
{#if answer.coverage.incomplete.length > 0}
  <p class="small muted">{messagesOf(answer.coverage.incomplete)}</p>
{/if}
{#if answer.coverage.unavailable.length > 0}
  <Notice tone="warning">{messagesOf(answer.coverage.unavailable)}</Notice>
{/if}

<style>
  p {
    padding-left: 4px;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--text);
  }
</style>
