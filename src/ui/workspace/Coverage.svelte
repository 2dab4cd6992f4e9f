<script lang="ts">
  import prettyBytes from 'pretty-bytes';
  import { Virtualizer } from 'virtua/svelte';
  import type { RepoInfo } from '../../core/model/results';
  import type { SkipReason } from '../../core/model/source';
  import { LIMITS } from '../../core/model/limits';
  import HistoryControls from '../history/HistoryControls.svelte';
  import Answered from '../shared/Answered.svelte';
  import Dialog from '../shared/Dialog.svelte';
  import FilePath from '../shared/FilePath.svelte';
  import { count, formatNumber } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import { closeDialog } from '../state/screen.svelte';

  const REASONS: Record<SkipReason, string> = {
    binary: 'Binary',
    'too-large': `Over ${prettyBytes(LIMITS.fileBytes)}`,
    symlink: 'Symbolic link',
    submodule: 'Submodule',
    unreadable: 'Unreadable',
  };

  let { repo }: { repo: RepoInfo } = $props();
  const listing = new Answer('list_files', () => ({ repo: repo.repo }));
  const history = new Answer('history_status', () => ({ repo: repo.repo }));
</script>

<Dialog title="What is indexed" width={680} onclose={closeDialog}>
  <Answered answer={listing}>
    {#snippet children({ skipped, partly_parsed })}
      {const rows = $derived([
        ...skipped.map(({ path, reason }) => ({ path, reason: REASONS[reason] })),
        ...partly_parsed.map((path) => ({ path, reason: 'Partly parsed' })),
      ])}
      <p>
        {count(repo.files, 'file')} ({prettyBytes(repo.bytes)} of text) can be searched, and
        {skipped.length > 0 ? formatNumber(skipped.length) : 'none'} could not be indexed.
        {#if partly_parsed.length > 0}
          In {count(partly_parsed.length, 'file')} the parser met syntax that it could not read: all text there is searchable,
          but some symbols may be missing.
        {/if}
      </p>
      {#if rows.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <div class="card" role="region" aria-label="Files that are not wholly indexed" tabindex="0">
          <Virtualizer data={rows}>
            {#snippet children(row)}
              <div class="row"><FilePath path={row.path} /> <span class="aside">{row.reason}</span></div>
            {/snippet}
          </Virtualizer>
        </div>
      {/if}
    {/snippet}
  </Answered>
  <h3>History</h3>
  <Answered answer={history}>
    {#snippet children(status)}<HistoryControls {repo} {status} />{/snippet}
  </Answered>
</Dialog>

<style>
  .card {
    max-height: 50dvh;
    min-height: 40px;
    padding: 4px;
    overflow: auto;
    font-size: 0.8125rem;
  }

  .aside {
    flex-shrink: 0;
  }
</style>
