<!-- @component Shows nothing while there is no error. -->
<script lang="ts">
  import type { Failure } from '../state/engine';
  import Notice from './Notice.svelte';

  let { error, retry }: { error: Failure | undefined; retry?: () => void } = $props();
</script>

{#snippet again()}
  <button class="button small" onclick={() => retry?.()}>Try again</button>
{/snippet}

{#if error?.code === 'not_ready'}
  <Notice>{error.message}</Notice>
{:else if error}
  <Notice tone="error" actions={retry && again}>{error.message}</Notice>
{/if}
