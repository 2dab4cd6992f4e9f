<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash';
  import prettyBytes from 'pretty-bytes';
  import type { RepoInfo } from '../../core/model/results';
  import { formatLink } from '../link/format';
  import { sourceOf } from '../link/source';
  import Dialog from '../shared/Dialog.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import RepoName from '../shared/RepoName.svelte';
  import { age, count } from '../shared/text';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';
  import { repos } from '../state/repos.svelte';

  let { list }: { list: RepoInfo[] } = $props();
  let doomed: RepoInfo | undefined = $state.raw();

  const remove = new Action(async () => {
    await dowse.call('remove_repo', { repo: doomed!.repo });
    doomed = undefined;
    await repos.refresh();
  });
</script>

<section class="stack">
  <header>
    <h2>In this browser</h2>
    {#if list.length > 1}
      <a class="button quiet small" href={formatLink({ ...sourceOf(list[0]), scope: 'all' })}><Search /> Search all</a>
    {/if}
  </header>
  <ul class="card">
    {#each list as info (info.repo)}
      <li>
        <a href={formatLink(sourceOf(info))}>
          <RepoName repo={info} />
          <span class="muted small">
            {count(info.files, 'file')} · {prettyBytes(info.bytes)} ·
            {repos.jobs.has(info.repo) ? 'indexing…' : `indexed ${age(info.indexed_at)}`}
          </span>
        </a>
        <IconButton icon={Trash} label="Remove {info.name}" onclick={() => (doomed = info)} />
      </li>
    {/each}
  </ul>
</section>

{#if doomed}
  <Dialog title="Remove {doomed.name}?" width={440} onclose={() => (doomed = undefined)}>
    <p>This deletes its index from this browser. The repository itself is not touched.</p>
    <ErrorNotice error={remove.error} />
    <div class="cluster">
      <button class="button danger" disabled={remove.pending} onclick={() => remove.run()}>Remove</button>
      <button class="button quiet" onclick={() => (doomed = undefined)}>Keep it</button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    --gap: 8px;
  }

  header,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  ul {
    overflow: hidden;
  }

  li {
    padding-right: 8px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li:hover {
    background: var(--hover);
  }

  li a {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 16px;
    min-width: 0;
    padding: 13px 8px 13px 16px;
    border-radius: var(--radius);
    outline-offset: -2px;
    color: var(--text);
    text-decoration: none;
  }
</style>
