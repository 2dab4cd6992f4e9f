<!-- @component Shows nothing while there is no error. -->
<script lang="ts">
  import type { Failure } from '../state/engine';
  import { dialogs } from '../state/screen.svelte';
  import Notice from './Notice.svelte';

  let { error, retry }: { error: Failure | undefined; retry?: () => void } = $props();
  const isOfStorage = $derived(
    ['damaged_index', 'storage_full'].includes(error?.code ?? '') && dialogs.open !== 'storage',
  );
</script>

{#snippet remedies()}
  {#if isOfStorage}<button class="button small" onclick={() => (dialogs.open = 'storage')}>Open storage</button>{/if}
  {#if retry}<button class="button small" onclick={() => retry()}>Try again</button>{/if}
{/snippet}

{#if error?.code === 'not_ready'}
  <Notice>{error.message}</Notice>
{:else if error}
  <Notice tone="error" actions={retry || isOfStorage ? remedies : undefined}>{error.message}</Notice>
{/if}
