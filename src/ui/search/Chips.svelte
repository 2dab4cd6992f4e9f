<!-- @component A row of one-click additions to the query. -->
<script lang="ts">
  import { formatNumber } from '../shared/text';
  import { searchFor } from './search.svelte';

  interface Props {
    label: string;
    query: string;
    chips: { title: string; addition: string; count: number }[];
  }

  let { label, query, chips }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each chips as { title, addition, count }, index (index)}
    <button class="chip" title="Add {addition} to the search" onclick={() => searchFor(`${query.trim()} ${addition}`)}>
      {title} <span class="muted">{formatNumber(count)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    gap: 6px;
    padding: 1px 24px 1px 1px;
    overflow-x: auto;
    mask: linear-gradient(to left, transparent, #000 24px);
    scrollbar-width: none;
  }
</style>
