<!-- @component The list of a combobox. Its field keeps the focus, and names the active option as `{id}-{index}`. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    id: string;
    label: string;
    items: readonly T[];
    active: number;
    onchoose: (item: T) => void;
    children: Snippet<[item: T]>;
  }

  let { id, label, items, active, onchoose, children }: Props = $props();

  $effect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  });
</script>

<div {id} role="listbox" aria-label={label}>
  {#each items as item, index (index)}
    <button
      id="{id}-{index}"
      type="button"
      class="row"
      role="option"
      tabindex="-1"
      aria-selected={index === active}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => onchoose(item)}
    >
      {@render children(item)}
    </button>
  {/each}
</div>

<style>
  div {
    max-height: min(420px, 60dvh);
    padding: 6px;
    overflow: auto;
  }
</style>
