<!-- @component Says that an index is damaged, and mends it from its source. -->
<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import type { Picked } from '../../engine/ports/source';
  import Notice from '../shared/Notice.svelte';
  import LocalButtons from '../sources/LocalButtons.svelte';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';

  let { repo }: { repo: RepoInfo } = $props();
  const rebuild = new Action((picked?: Picked) => dowse.call('update_repo', { repo: repo.repo, picked }));
</script>

<Notice tone="warning">
  Part of the stored index of {repo.name} is missing or damaged.
  {rebuild.error?.message ?? 'Rebuilding reads only what is lost, and what is new.'}
  {#snippet actions()}
    {#if rebuild.error?.code === 'needs_folder'}
      <LocalButtons
        onpick={rebuild.run}
        onerror={({ message }) => (rebuild.error = { code: 'needs_folder', message })}
      />
    {:else}
      <button class="button small" disabled={rebuild.pending} onclick={() => rebuild.run()}>
        {rebuild.pending ? 'Rebuilding…' : 'Rebuild'}
      </button>
    {/if}
  {/snippet}
</Notice>
