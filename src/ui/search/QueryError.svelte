<script lang="ts">
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import Notice from '../shared/Notice.svelte';
  import type { Failure } from '../state/engine';

  const CONTEXT = 40;

  let { error, query, retry }: { error: Failure; query: string; retry: () => void } = $props();
  const { start, end } = $derived((error.details ?? {}) as { start?: number; end?: number });
</script>

{#if start !== undefined && end !== undefined}
  {const before = $derived(query.slice(Math.max(0, start - CONTEXT), start))}
  {const after = $derived(query.slice(end, end + CONTEXT))}
  <Notice tone="warning">
    {error.message}
    <pre>{before}<mark>{query.slice(start, end) || ' '}</mark>{after}</pre>
  </Notice>
{:else}
  <ErrorNotice {error} retry={error.code === 'bad_query' ? undefined : retry} />
{/if}

<style>
  pre {
    margin-top: 6px;
    white-space: pre-wrap;
  }

  mark {
    text-decoration: underline wavy var(--danger);
    text-underline-offset: 3px;
  }
</style>
