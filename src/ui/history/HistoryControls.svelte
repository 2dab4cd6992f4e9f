<!-- @component How much of a repository's history is read, and the ways to change that. -->
<script lang="ts">
  import prettyBytes from 'pretty-bytes';
  import type { HistoryStatus } from '../../core/model/history-results';
  import type { RepoInfo } from '../../core/model/results';
  import type { ToolArguments } from '../../engine/api';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { age, count } from '../shared/text';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';
  import { repos } from '../state/repos.svelte';
  import { dialogs } from '../state/screen.svelte';
  import { describe } from '../../core/model/progress';

  type HistoryAction = ToolArguments<'set_history'>['action'];

  let { repo, status }: { repo: RepoInfo; status: HistoryStatus } = $props();
  const change = new Action((action: HistoryAction) => dowse.call('set_history', { repo: repo.repo, action }));
  const progress = $derived(repos.jobs.get(repo.repo)?.steps.history);
  const isReadable = $derived(repo.route === 'git' || repo.origin.kind === 'folder');
  const needsOtherWay = $derived(repo.origin.kind === 'git' && status.state === 'unavailable' && !isReadable);

  const offers = $derived.by((): Partial<Record<HistoryAction, string>> => {
    if (!isReadable) return {};
    const off = 'Turn off';
    return {
      reading: { stop: 'Stop', off },
      ready: status.is_whole ? { off } : { deeper: 'Go deeper', off },
      stopped: { read: 'Read history', off },
      unavailable: { read: 'Try again' },
      off: { read: 'Turn on' },
    }[status.state];
  });
</script>

<div class="stack small" role="group" aria-label="History">
  <p class="muted">
    {#if status.commits_analyzed > 0}
      From {status.is_whole ? 'all' : 'the last'}
      {count(status.commits_analyzed, 'commit')}, the oldest {age(status.since!)}{status.downloaded_bytes > 0
        ? ` (${prettyBytes(status.downloaded_bytes)} downloaded)`
        : ''}.
    {/if}
    {#if status.state === 'reading' && progress}
      {progress.note} {describe(progress).amount}
    {:else}
      {status.message}
    {/if}
  </p>
  <div class="cluster">
    {#each Object.entries(offers) as [action, label] (action)}
      <button class="button small" onclick={() => change.run(action as HistoryAction)}>{label}</button>
    {/each}
    {#if needsOtherWay}
      <button class="button small" onclick={() => (dialogs.open = 'source')}>Get the history</button>
    {/if}
  </div>
  <ErrorNotice error={change.error} />
</div>

<style>
  .stack {
    gap: 6px;
  }

  .cluster {
    --gap: 4px;
  }
</style>
