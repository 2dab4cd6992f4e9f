<!-- @component The right-hand pane: what the address names, or else a preview of the selected result. -->
<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import type { Search, Stop } from '../search/search.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import { repos } from '../state/repos.svelte';
  import { route } from '../state/route.svelte';
  import type { Shown } from '../viewer/shown';

  /** Laying out a file must not come between a keystroke and its results. */
  const PREVIEW_DELAY = 140;

  let { repo, search }: { repo: RepoInfo; search: Search } = $props();
  let previewed: Stop | undefined = $state.raw();

  $effect(() => {
    const stop = search.selected;
    const timer = setTimeout(() => (previewed = stop), PREVIEW_DELAY);
    return () => clearTimeout(timer);
  });

  const shown: Shown | undefined = $derived.by(() => {
    const { file, lines, symbol } = route.link;
    if (file) return { repo, path: file, lines, symbol, marks: search.marksIn(repo.repo, file), isPreview: false };
    const owner = previewed && repos.find(previewed.result.repo);
    if (!previewed || !owner) return undefined;
    const { result, line } = previewed;
    const marks = [result, ...(result.more ?? [])].flatMap((passage) => passage.marks ?? []);
    return { repo: owner, path: result.path, lines: { start: line, end: line }, marks, isPreview: true };
  });
</script>

{#if shown}
  <Lazy load={() => import('../viewer/Viewer.svelte')} props={{ shown }} />
{/if}
