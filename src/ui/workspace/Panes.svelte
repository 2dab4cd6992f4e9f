<!--
  @component The list, a view and a file, each on top of the one before. A wide screen shows the top two side by side,
  and a phone the top one. A covered pane stays laid out, so that Back returns to the same place in it.
-->
<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import type { Flows } from '../flows/flows.svelte';
  import type { Search, Stop } from '../search/search.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import type { View } from '../state/places';
  import { Preference } from '../state/preference.svelte';
  import { repos } from '../state/repos.svelte';
  import { route } from '../state/route.svelte';
  import { wide } from '../state/screen.svelte';
  import { Settled } from '../state/settled.svelte';
  import type { Shown } from '../viewer/shown';
  import ListPane from './ListPane.svelte';
  import Splitter from './Splitter.svelte';

  /** Laying out a file must not come between a keystroke and its results. */
  const PREVIEW_DELAY = 200;

  let { repo, search, flows }: { repo: RepoInfo; search: Search; flows: Flows } = $props();
  const leftShare = new Preference('list-share', 42);
  const previewed = new Settled(
    () => ({ file: search.selected && previewOf(search.selected), flow: flows.selected, query: route.link.q }),
    PREVIEW_DELAY,
  );

  function previewOf({ result, line }: Stop): Shown | undefined {
    const owner = repos.find(result.repo);
    const marks = search.marksIn(result.repo, result.path);
    return owner && { repo: owner, path: result.path, lines: { start: line, end: line }, marks, isPreview: true };
  }

  const shown: Shown | undefined = $derived.by(() => {
    const { file, lines, symbol, view } = route.link;
    if (file) return { repo, path: file, lines, symbol, marks: search.marksIn(repo.repo, file), isPreview: false };
    return wide.current && !view ? previewed.value?.file : undefined;
  });

  const view: View | undefined = $derived.by(() => {
    const { view, of, path, to, depth } = route.link;
    if (view) return { view, of, path, to, depth };
    if (shown || !wide.current) return undefined;
    const flow = previewed.value?.flow;
    if (flow) return { view: 'flow', of: flow.id };
    return (previewed.value ? previewed.value.query : route.link.q) ? undefined : { view: 'overview' };
  });

  const isListCovered = $derived(Boolean(wide.current ? view && shown : view || shown));
</script>

<main style:--share="{leftShare.value}%">
  <div class="left" inert={isListCovered}><ListPane {repo} {search} {flows} /></div>
  {#if wide.current}
    <Splitter bind:share={leftShare.value} />
  {/if}
  {#if view}
    <div class={['detail', shown ? 'left' : 'right']} inert={shown && !wide.current}>
      <Lazy load={() => import('./ViewPane.svelte')} props={{ repo, view }} />
    </div>
  {/if}
  {#if shown}
    <div class="detail right"><Lazy load={() => import('../viewer/Viewer.svelte')} props={{ shown }} /></div>
  {/if}
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / var(--share) 1px minmax(0, 1fr);
    min-height: 0;
  }

  div {
    display: flex;
    grid-area: 1 / 1;
    flex-direction: column;
    contain: strict;
  }

  [inert] {
    visibility: hidden;
  }

  .detail {
    background: var(--surface);
  }

  .right {
    grid-column: 3;
  }

  @media (width < 900px) {
    main {
      grid-template-columns: minmax(0, 1fr);
    }

    .right {
      grid-column: 1;
    }
  }
</style>
