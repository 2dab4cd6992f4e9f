<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Shield from '@lucide/svelte/icons/shield';
  import prettyBytes from 'pretty-bytes';
  import { offline } from '../offline/offline.svelte';
  import Answered from '../shared/Answered.svelte';
  import Dialog from '../shared/Dialog.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { Action } from '../state/action.svelte';
  import { Answer } from '../state/answer.svelte';
  import { dowse } from '../state/engine';
  import { repos } from '../state/repos.svelte';
  import { closeDialog } from '../state/screen.svelte';
  import Fact from './Fact.svelte';
  import Import from './Import.svelte';
  import StoredIndex from './StoredIndex.svelte';

  const usage = new Answer('storage', () => ({}));
  const rows = $derived(usage.value?.repos.toSorted((first, second) => second.stored_bytes - first.stored_bytes) ?? []);
  const unfinished = $derived(repos.jobs.size === 0 ? (usage.value?.unfinished_bytes ?? 0) : 0);
  let estimate: StorageEstimate | undefined = $state.raw();
  let isPersistent = $state(false);
  let wasRefused = $state(false);

  // A job clears up after its last change.
  $effect(() => dowse.subscribe((event) => event.type === 'idle' && usage.refresh()));

  $effect(() => {
    void [usage.value, offline.status];
    void navigator.storage?.estimate().then((value) => (estimate = value));
    void navigator.storage?.persisted().then((value) => (isPersistent = value));
  });

  async function persist() {
    isPersistent = await navigator.storage.persist();
    wasRefused = !isPersistent;
  }

  const discard = new Action(() => dowse.call('discard_unfinished').then(usage.refresh));
</script>

<Dialog title="Storage" width={600} onclose={closeDialog}>
  <p class="muted">
    Indexes are kept in this browser, on this device.
    {#if estimate?.quota}
      Compressed, and with the app, they take {prettyBytes(estimate.usage!)} of the {prettyBytes(estimate.quota)} that it
      allows.
    {/if}
  </p>

  <Answered answer={usage}>
    <ul class="card" aria-label="Stored indexes">
      {#each rows as row (row.repo)}
        {const info = $derived(repos.find(row.repo))}
        {#if info}<StoredIndex {info} usage={row} largest={rows[0].stored_bytes || 1} />{/if}
      {:else}
        <li class="muted none">No repository is stored yet.</li>
      {/each}
    </ul>
  </Answered>
  <Import />

  <div class="stack facts">
    {#if unfinished > 0}
      <Fact icon={Hourglass} title="Unfinished work" action={{ label: 'Discard', run: discard.run }}>
        {prettyBytes(unfinished)} is left from work that was cut off. The next try goes on from it.
      </Fact>
      <ErrorNotice error={discard.error} />
    {/if}

    {#if isPersistent}
      <Fact icon={Shield} title="Kept until you remove them" isWell>
        The browser will not delete these indexes itself.
      </Fact>
    {:else}
      <Fact icon={Shield} title="The browser may delete them" action={{ label: 'Keep them', run: persist }}>
        {#if wasRefused}
          It declined to keep them. It is likelier to agree once Dowse is installed or bookmarked. Meanwhile, export
          what you cannot rebuild.
        {:else}
          It does that when disk space is low, and Safari after seven days without a visit.
        {/if}
      </Fact>
    {/if}

    {#if !offline.isPossible}
      <Fact icon={CloudDownload} title="Needs a connection">This window cannot keep the app for use offline.</Fact>
    {:else if offline.status && offline.isReady}
      <Fact icon={CircleCheck} title="Works offline" isWell>
        The app, every parser and the built-in model are stored ({prettyBytes(offline.status.bytes)}).
      </Fact>
    {:else if offline.isFilling || !offline.status}
      <Fact icon={CloudDownload} title="Getting ready to work offline">
        The download waits while Dowse is indexing.
      </Fact>
    {:else}
      <Fact icon={CloudDownload} title="Not ready to work offline" action={{ label: 'Download', run: offline.fill }}>
        {prettyBytes(offline.status.missingBytes)} of the app has yet to be stored.
      </Fact>
    {/if}
  </div>
</Dialog>

<style>
  .none {
    padding: 14px;
  }

  .facts {
    --gap: 14px;
    margin-top: 4px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
</style>
