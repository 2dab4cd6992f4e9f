<!-- @component One-click refinements of the query: languages, folders and words that occur with it. -->
<script lang="ts">
  import type { Facet, SearchAnswer } from '../../core/model/results';
  import { languageLabel } from '../../languages/detect';
  import { formatNumber } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import { Settled } from '../state/settled.svelte';
  import { searchFor } from './search.svelte';

  const FEW_RESULTS = 5;
  const FACETS_SHOWN = 3;
  const LONGEST_QUERY = 200;
  /** Suggestions wait for a pause in typing, so that they never delay results. */
  const PAUSE = 250;

  let { answer, repo, query }: { answer: SearchAnswer; repo: string | undefined; query: string } = $props();
  const settled = new Settled(() => query, PAUSE);
  const mode = $derived(answer.total_count < FEW_RESULTS ? 'expand' : 'narrow');
  const suggestions = new Answer('suggest_keywords', () => {
    const keywords = query.split(/\s+/).filter((word) => /^[\p{L}\p{N}_]+$/u.test(word));
    if (!repo || settled.value !== query || keywords.length === 0 || query.length > LONGEST_QUERY) return undefined;
    return { repo, keywords, mode, top_n: 4 };
  });

  /** A facet that holds every result narrows nothing. */
  function useful(facets: Facet[]): Facet[] {
    return facets.filter((facet) => facet.value && facet.count < answer.total_count).slice(0, FACETS_SHOWN);
  }

  function folderFilter(folder: string): string {
    const path = `/${folder.replace(/\/$/, '')}/`;
    // A value between two slashes would be a regular expression.
    return `path:${JSON.stringify(path)}`;
  }
</script>

{#snippet chip(label: string, addition: string, count: number)}
  <button class="chip" title="Add {addition} to the search" onclick={() => searchFor(`${query.trim()} ${addition}`)}>
    {label} <span class="muted">{formatNumber(count)}</span>
  </button>
{/snippet}

<div role="group" aria-label="Refine the search">
  {#each useful(answer.facets.languages) as { value, count } (value)}
    {@render chip(languageLabel(value), `lang:${value}`, count)}
  {/each}
  {#each useful(answer.facets.folders) as { value, count } (value)}
    {@render chip(`${value.replace(/\/$/, '')}/`, folderFilter(value), count)}
  {/each}
  {#each suggestions.value?.suggestions ?? [] as { keyword, count } (keyword)}
    {@render chip(`+ ${keyword}`, keyword, count)}
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    padding: 1px 24px 1px 1px;
    overflow-x: auto;
    mask: linear-gradient(to left, transparent, #000 24px);
    scrollbar-width: none;
  }
</style>
