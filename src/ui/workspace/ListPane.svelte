<script lang="ts">
  import FileSearch from '@lucide/svelte/icons/file-search';
  import type { RepoInfo } from '../../core/model/results';
  import Results from '../search/Results.svelte';
  import type { Search } from '../search/search.svelte';
  import Settings from '../search/Settings.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import Tabs from '../shared/Tabs.svelte';
  import Toolbar from '../shared/Toolbar.svelte';
  import { repos } from '../state/repos.svelte';
  import { route } from '../state/route.svelte';
  import { dialogs } from '../state/screen.svelte';

  const TABS = { code: 'Code', files: 'Files' };

  let { repo, search }: { repo: RepoInfo; search: Search } = $props();
  const tab = $derived(route.link.tab ?? 'code');
  const failure = $derived(repos.failures.get(repo.repo));
</script>

<Toolbar>
  <Tabs label="List" tabs={TABS} current={tab} onselect={(id) => route.go({ tab: id === 'code' ? undefined : id })} />
  {#snippet actions()}
    <IconButton small icon={FileSearch} label="Jump to a file or symbol" onclick={() => (dialogs.open = 'jump-file')} />
    <Settings />
  {/snippet}
</Toolbar>

{#if failure && failure.code !== 'cancelled'}
  <div class="failure"><ErrorNotice error={failure} /></div>
{/if}

<div class="panel" role="tabpanel" aria-label={tab}>
  {#if tab === 'files'}
    <Lazy load={() => import('../files/Files.svelte')} props={{ repo: repo.repo }} />
  {:else}
    <Results {search} />
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .failure {
    padding: 12px 12px 0;
  }
</style>
