<script lang="ts">
  import prettyBytes from 'pretty-bytes';
  import type { ToolArguments } from '../../engine/api';
  import Answered from '../shared/Answered.svelte';
  import Dialog from '../shared/Dialog.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import Meter from '../shared/Meter.svelte';
  import Notice from '../shared/Notice.svelte';
  import { formatNumber } from '../shared/text';
  import { Action } from '../state/action.svelte';
  import { Answer } from '../state/answer.svelte';
  import { dowse } from '../state/engine';
  import { closeDialog } from '../state/screen.svelte';

  const POLL_INTERVAL = 500;
  const WORK: Record<string, string> = {
    downloading: 'Downloading',
    loading: 'Loading',
    embedding: 'Reading the code',
  };

  let folder: HTMLInputElement;
  const status = new Answer('deep_model', () => ({}));

  const change = new Action(async (request: ToolArguments<'deep_model'>) => {
    await dowse.call('deep_model', request);
    status.refresh();
  });

  function useFolder() {
    const files = [...folder.files!];
    folder.value = '';
    void change.run({ action: 'enable', from: 'folder', files });
  }

  $effect(() => {
    if (!status.value || !WORK[status.value.state]) return;
    const timer = setTimeout(status.refresh, POLL_INTERVAL);
    return () => clearTimeout(timer);
  });
</script>

<Dialog title="Deep model" onclose={closeDialog}>
  <p class="muted">
    Dowse always searches by meaning with a small built-in model. The deep model also reads whole sentences. It runs on
    this device, in the background, and search goes on meanwhile.
  </p>
  <Answered answer={status}>
    {#snippet children({ model, state, device, done, total, error, note, offer })}
      {const format = $derived(state === 'downloading' ? prettyBytes : formatNumber)}
      <p role="status">
        <strong>{WORK[state] ?? (state === 'ready' ? 'On' : 'Off')}</strong>
        <span class="muted">· {model}{device ? `, on the ${device === 'webgpu' ? 'GPU' : 'CPU'}` : ''}</span>
      </p>
      {#if WORK[state]}
        <Meter share={total > 0 ? done / total : undefined} />
        {#if total > 0}<p class="small muted">{format(done)} of {format(total)}</p>{/if}
      {/if}
      {#if error}<Notice tone="error">{error}</Notice>{/if}
      {#if note}<Notice>{note}</Notice>{/if}
      <div class="cluster">
        {#if !offer}
          <button class="button" onclick={() => change.run({ action: 'disable' })}>Turn off</button>
        {:else if offer.bytes === 0 || offer.on_site}
          <button class="button primary" onclick={() => change.run({ action: 'enable' })}>
            Turn on{offer.bytes > 0 ? ` (${prettyBytes(offer.bytes)} from this site)` : ''}
          </button>
        {:else}
          <button class="button primary" onclick={() => change.run({ action: 'enable', from: 'hub' })}>
            Download from Hugging Face ({prettyBytes(offer.bytes)})
          </button>
          <button class="button" onclick={() => folder.click()}>Use a folder</button>
          <p class="small muted">Hugging Face sees the download, but none of your code or searches.</p>
        {/if}
        {#if !offer?.bytes}
          <button class="button danger" onclick={() => change.run({ action: 'remove' })}>Delete the model</button>
        {/if}
      </div>
    {/snippet}
  </Answered>
  <ErrorNotice error={change.error} />
  <input bind:this={folder} type="file" webkitdirectory hidden onchange={useFolder} />
</Dialog>
