<!-- @component The status bar's part about where a repository comes from: its branch, and keeping it current. -->
<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { RepoInfo } from '../../core/model/results';
  import type { Picked } from '../../engine/ports/source';
  import Lazy from '../shared/Lazy.svelte';
  import { count } from '../shared/text';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';
  import { repos } from '../state/repos.svelte';
  import { closeDialog, dialogs } from '../state/screen.svelte';

  let { repo }: { repo: RepoInfo } = $props();
  const id = $derived(repo.repo);
  const kind = $derived(repo.origin.kind);
  let outcome = $derived((void id, ''));
  let isWatching = $derived((void id, false));

  const update = new Action(async (picked?: Picked) => {
    outcome = '';
    closeDialog();
    const { added, changed, removed } = await dowse.call('update_repo', { repo: id, picked }).catch((error) => {
      if (error.code !== 'cancelled') dialogs.open = 'source';
      throw error;
    });
    const total = added + changed + removed;
    outcome = total > 0 ? `${count(total, 'file')} updated` : 'Up to date';
    if (picked) await watch(id);
  });

  function showBranches() {
    update.error = undefined;
    dialogs.open = 'source';
  }

  async function watch(watched: string) {
    const { watching } = await dowse.call('watch_repo', { repo: watched });
    if (watched === id) isWatching = watching;
  }

  $effect(() => {
    if (kind !== 'folder') return;
    const watched = id;
    void watch(watched);
    // A repository that has been removed stops being watched by itself.
    return () => void dowse.call('watch_repo', { repo: watched, watch: false }).catch(() => {});
  });
</script>

{#if kind === 'git'}
  <button class="text-button" title="Switch branch or tag" onclick={showBranches}>
    <GitBranch /> Branches
  </button>
{/if}
{#if kind !== 'site'}
  <button
    class="text-button"
    disabled={update.pending || (repos.jobs.has(id) && repo.stage === 'searchable')}
    onclick={() => update.run()}
  >
    <RefreshCw />
    {kind === 'folder' ? 'Rescan' : 'Update'}
  </button>
  <span class="truncate" role="status">{outcome || (isWatching ? 'Watching for changes' : '')}</span>
{/if}

{#if dialogs.open === 'source'}
  <Lazy load={() => import('./SourceDialog.svelte')} props={{ repo, update }} />
{/if}
