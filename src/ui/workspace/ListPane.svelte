<script lang="ts">
  import FileSearch from '@lucide/svelte/icons/file-search';
  import MapIcon from '@lucide/svelte/icons/map';
  import type { RepoInfo } from '../../core/model/results';
  import type { Flows } from '../flows/flows.svelte';
  import CopyContext from '../graph/CopyContext.svelte';
  import Results from '../search/Results.svelte';
  import type { Search } from '../search/search.svelte';
  import Settings from '../search/Settings.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import Tabs from '../shared/Tabs.svelte';
  import Toolbar from '../shared/Toolbar.svelte';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';
  import { atView } from '../state/places';
  import { repos } from '../state/repos.svelte';
  import { route } from '../state/route.svelte';
  import { dialogs } from '../state/screen.svelte';

  const TABS = { code: 'Code', flows: 'Flows', files: 'Files' };

  let { repo, search, flows }: { repo: RepoInfo; search: Search; flows: Flows } = $props();
  const tab = $derived(route.link.tab ?? 'code');
  const keywords = $derived(route.link.q?.trim() ? [route.link.q] : undefined);
  // Its failure reaches the page as that of any job does.
  const retry = new Action(() =>
    dowse.call(repo.stage === 'searchable' ? 'resume' : 'update_repo', { repo: repo.repo }),
  );
  const failure = $derived(repos.failures.get(repo.repo));
</script>

<Toolbar>
  <Tabs label="List" tabs={TABS} current={tab} onselect={(id) => route.go({ tab: id === 'code' ? undefined : id })} />
  {#snippet actions()}
    <a class="button quiet small" href={route.href(atView({ view: 'overview' }))}><MapIcon /> Overview</a>
    <IconButton small icon={FileSearch} label="Jump to a file or symbol" onclick={() => (dialogs.open = 'jump-file')} />
    <CopyContext repo={repo.repo} {keywords} iconOnly />
    <Settings />
  {/snippet}
</Toolbar>

{#if failure && failure.code !== 'cancelled'}
  <div class="failure"><ErrorNotice error={failure} retry={retry.run} /></div>
{/if}

<div class="panel" role="tabpanel" aria-label={TABS[tab]} aria-busy={search.answer.pending || flows.answer.pending}>
  {#if tab === 'files'}
    <Lazy load={() => import('../files/Files.svelte')} props={{ repo: repo.repo }} />
  {:else if tab === 'flows'}
    <Lazy load={() => import('../flows/FlowList.svelte')} props={{ flows }} />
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
