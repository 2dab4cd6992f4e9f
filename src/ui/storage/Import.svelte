<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import Notice from '../shared/Notice.svelte';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';

  let input: HTMLInputElement;
  let file: File;

  const bring = new Action((replace: boolean) => dowse.call('import_repo', { file, replace, until: 'searchable' }));

  function choose() {
    [file] = input.files!;
    // So that the same file can be chosen again.
    input.value = '';
    void bring.run(false);
  }
</script>

<div class="cluster">
  <button class="button" disabled={bring.pending} onclick={() => input.click()}>
    <Upload />
    {bring.pending ? 'Importing…' : 'Import an index'}
  </button>
  <span class="muted small">An export holds the repository's code, and no token.</span>
</div>
<input bind:this={input} type="file" accept=".dowse" hidden onchange={choose} />

{#if bring.error?.code === 'already_stored'}
  <Notice tone="warning">
    {bring.error.details?.name} is stored already. Replace it with the imported one?
    {#snippet actions()}
      <button class="button danger small" onclick={() => bring.run(true)}>Replace</button>
      <button class="button quiet small" onclick={() => (bring.error = undefined)}>Keep it</button>
    {/snippet}
  </Notice>
{:else}
  <ErrorNotice error={bring.error} />
{/if}
