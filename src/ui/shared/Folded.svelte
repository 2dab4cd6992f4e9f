<!-- @component The first few of a list, and a button for the rest. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { count } from './text';

  interface Props {
    items: T[];
    shown: number;
    noun: string;
    children: Snippet<[item: T]>;
  }

  let { items, shown, noun, children }: Props = $props();
  let isUnfolded = $state(false);
  // The button takes as much room as one item.
  const length = $derived(isUnfolded || items.length <= shown + 1 ? items.length : shown);
</script>

{#each items.slice(0, length) as item, index (index)}{@render children(item)}{/each}
{#if length < items.length}
  <button class="row small" onclick={() => (isUnfolded = true)}>
    Show {count(items.length - length, `more ${noun}`)}
  </button>
{/if}

<style>
  button {
    color: var(--accent);
  }
</style>
