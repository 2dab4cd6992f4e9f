<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import prettyBytes from 'pretty-bytes';
  import type { RepoInfo } from '../../core/model/results';
  import type { ToolResult } from '../../engine/api';
  import { download } from '../shared/download';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Meter from '../shared/Meter.svelte';
  import Notice from '../shared/Notice.svelte';
  import RepoName from '../shared/RepoName.svelte';
  import { age, count } from '../shared/text';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';
  import { repos } from '../state/repos.svelte';
  import Rebuild from './Rebuild.svelte';

  interface Props {
    info: RepoInfo;
    usage: ToolResult<'storage'>['repos'][number];
    largest: number;
  }

  let { info, usage, largest }: Props = $props();
  let isDoomed = $state(false);

  const save = new Action(async () => download((await dowse.call('export_repo', { repo: info.repo })).file));
  const remove = new Action(() => dowse.call('remove_repo', { repo: info.repo }));
</script>

<li class="stack">
  <div class="line">
    <div class="what">
      <RepoName repo={info} />
      {#if usage.state !== 'newer'}
        <span class="muted small">
          {count(info.files, 'file')} · {repos.jobs.has(info.repo) ? 'indexing…' : `indexed ${age(info.indexed_at)}`}
        </span>
      {/if}
    </div>
    <div class="size">
      {prettyBytes(usage.stored_bytes)}
      <Meter share={save.pending ? undefined : usage.stored_bytes / largest} />
    </div>
    <IconButton
      icon={Download}
      label="Export {info.name}"
      disabled={save.pending || usage.state !== 'whole'}
      onclick={() => save.run()}
    />
    <IconButton icon={Trash} label="Remove {info.name}" onclick={() => (isDoomed = true)} />
  </div>

  {#if isDoomed}
    <Notice tone="warning">
      Delete this index from this browser? The repository itself is not touched.
      {#snippet actions()}
        <button class="button danger small" disabled={remove.pending} onclick={() => remove.run()}>Remove</button>
        <button class="button quiet small" onclick={() => (isDoomed = false)}>Keep it</button>
      {/snippet}
    </Notice>
  {:else if usage.state === 'damaged'}
    <Rebuild repo={info} />
  {:else if usage.state === 'newer'}
    <Notice>A newer version of Dowse made this index, and it is left untouched. Reload to update the app.</Notice>
  {/if}
  <ErrorNotice error={save.error ?? remove.error} />
</li>

<style>
  li {
    --gap: 8px;
    padding: 10px 8px 10px 14px;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .what {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .size {
    display: grid;
    flex: none;
    gap: 3px;
    width: clamp(64px, 16vw, 96px);
    margin: 0 8px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
