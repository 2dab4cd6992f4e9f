<!-- @component The parts of the index that an answer could not use. -->
<script lang="ts">
  import type { Coverage, Gap } from '../../core/model/results';
  import Notice from '../shared/Notice.svelte';

  let { coverage }: { coverage: Coverage } = $props();

  function messagesOf(gaps: Gap[]): string {
    return [...new Set(gaps.map((gap) => gap.message))].join(' ');
  }
</script>

{#if coverage.incomplete.length > 0}
  <p class="small muted">{messagesOf(coverage.incomplete)}</p>
{/if}
{#if coverage.unavailable.length > 0}
  <Notice tone="warning">{messagesOf(coverage.unavailable)}</Notice>
{/if}

<style>
  p {
    padding-left: 4px;
  }
</style>
