<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import Empty from '../shared/Empty.svelte';
  import Spinner from '../shared/Spinner.svelte';
  import { count } from '../shared/text';
  import { route } from '../state/route.svelte';
  import Caveats from './Caveats.svelte';
  import Chips from './Chips.svelte';
  import { facetChips } from './facets';
  import Hints from './Hints.svelte';
  import QueryError from './QueryError.svelte';
  import ResultList from './ResultList.svelte';
  import type { Search } from './search.svelte';
  import Suggestions from './Suggestions.svelte';

  let { search }: { search: Search } = $props();
  const { value, error, asked } = $derived(search.answer);
</script>

{#if !route.link.q?.trim()}
  <Hints />
{:else if error}
  <div class="above"><QueryError {error} query={asked!.query} retry={search.answer.refresh} /></div>
{:else if value}
  <div class="above stack">
    <div class="summary">
      <span class="small muted" role="status">{count(value.total_count, 'file')}</span>
      <Chips label="Filters" query={asked!.query} chips={facetChips(value)} />
    </div>
    <Caveats answer={value} />
  </div>
  {#if search.results.length > 0}
    <ResultList {search} />
  {:else}
    <Empty icon={SearchX} title="Nothing found">
      <p>Try fewer filters or other words. Quotes ask for the exact text, and slashes for a regular expression.</p>
    </Empty>
  {/if}
  {#if search.repo}<Suggestions repo={search.repo} query={asked!.query} total={value.total_count} />{/if}
{:else}
  <Spinner label="Searching…" />
{/if}

<style>
  .above {
    --gap: 6px;
    padding: 8px 12px;
  }

  .summary {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 26px;
  }

  [role='status'] {
    flex: none;
    padding-left: 4px;
    font-variant-numeric: tabular-nums;
  }
</style>
