<script lang="ts">
  import { isCallable } from '../../core/extract/kinds';
  import type { SearchResult } from '../../core/model/results';
  import Snippet from '../code/Snippet.svelte';
  import FilePath from '../shared/FilePath.svelte';
  import { count, formatNumber } from '../shared/text';
  import { atSymbol } from '../state/places';
  import { repos } from '../state/repos.svelte';
  import { route } from '../state/route.svelte';
  import { viewerFocus } from '../state/screen.svelte';
  import { isPlainClick } from '../workspace/keys';
  import { bestLine, hiddenMatches } from './excerpt';
  import Reasons from './Reasons.svelte';
  import { passagesOf, placeOf, type Search } from './search.svelte';

  interface Props {
    search: Search;
    result: SearchResult;
    index: number;
    width: number;
  }

  let { search, result, index, width }: Props = $props();
  const passages = $derived(search.shownPassages(result));
  const isExpanded = $derived(search.expanded.has(result));
  const selected = $derived(search.selected?.result === result ? search.selected.passage : undefined);

  const hidden = $derived.by(() => {
    const folded = passagesOf(result).slice(passages.length);
    const counts = [...passages.map(hiddenMatches), ...folded.map((passage) => passage.match_lines?.length || 1)];
    return counts.reduce((sum, each) => sum + each);
  });

  const unlisted = $derived((result.passage_count ?? 0) - passages.length);

  function toggle() {
    if (!search.expanded.delete(result)) search.expanded.add(result);
  }

  function open(event: MouseEvent, position: number) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    const clicked = (event.target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
    search.select(index, position);
    route.go(placeOf(result, clicked ? Number(clicked) : bestLine(passages[position])));
    // A click that the keyboard made has no count.
    viewerFocus.wanted = event.detail === 0;
  }
</script>

<article class={['card', { selected }]} aria-label={result.path}>
  <header>
    <a
      class="file"
      href={route.href(placeOf(result, bestLine(result)))}
      tabindex="-1"
      onclick={(event) => open(event, 0)}
    >
      {#if !search.repo}<span class="chip">{repos.find(result.repo)?.name}</span>{/if}
      <FilePath path={result.path} />
    </a>
    {#if selected?.symbol && isCallable(selected.symbol.kind)}
      <a class="button quiet small" href={route.href({ ...placeOf(result, 1), ...atSymbol(selected.symbol) })}>
        Callers
      </a>
    {/if}
    {#if hidden > 0 || isExpanded}
      <button class="button quiet small" aria-expanded={isExpanded} onclick={toggle}>
        {isExpanded ? 'Show less' : `${formatNumber(hidden)} more`}
      </button>
    {/if}
    <Reasons {result} rank={index + 1} />
  </header>
  {#each passages as passage, position (position)}
    <a
      class="passage"
      href={route.href(placeOf(result, bestLine(passage)))}
      aria-current={passage === selected}
      onclick={(event) => open(event, position)}
      onfocus={() => search.select(index, position)}
    >
      {#if passage.symbol && passage.symbol.qualified_name !== passage.symbol.name}
        <div class="owner truncate muted">{passage.symbol.qualified_name}</div>
      {/if}
      <Snippet path={result.path} {passage} {width} everyMatch={isExpanded} />
    </a>
  {/each}
  {#if isExpanded && result.match_lines && unlisted > 0}
    <p class="small muted">It matches in {count(unlisted, 'more place')}. Narrow the search to see them.</p>
  {/if}
</article>

<style>
  article {
    overflow: hidden;
  }

  .selected {
    border-color: color-mix(in srgb, var(--accent) 55%, var(--line));
  }

  header,
  .file {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  header {
    gap: 0;
    padding: 0 4px 0 12px;
    font-size: 0.8125rem;
  }

  .file {
    flex: 1;
    min-height: 32px;
  }

  .file,
  .passage {
    color: inherit;
    text-decoration: none;
  }

  .file:hover {
    color: var(--accent);
  }

  .passage,
  p {
    display: block;
    width: 100%;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }

  .passage {
    padding: 6px 0;
    scroll-margin: 48px;
  }

  .passage:hover {
    background: color-mix(in srgb, var(--hover) 55%, transparent);
  }

  .passage[aria-current='true'] {
    background: color-mix(in srgb, var(--accent-soft) 55%, transparent);
    box-shadow: inset 3px 0 var(--accent);
  }

  .owner {
    padding: 0 12px 1px 52px;
    font-size: 0.6875rem;
  }

  p {
    padding: 4px 12px 4px 52px;
  }
</style>
