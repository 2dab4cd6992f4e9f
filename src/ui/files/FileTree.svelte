<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import File from '@lucide/svelte/icons/file';
  import { tick, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { atFile } from '../state/places';
  import { NO_VIEW, route } from '../state/route.svelte';
  import { treeRows, type TreeRow } from './tree';

  const id = $props.id();

  let { paths }: { paths: string[] } = $props();
  let list: VirtualizerHandle;
  let active = $state(0);
  const open = new SvelteSet<string>();
  const rows = $derived(treeRows(paths, (folder) => open.has(folder)));
  const file = $derived(route.link.file);

  function moveTo(index: number) {
    if (!rows[index]) return;
    active = index;
    list.scrollToIndex(index, { align: 'nearest' });
  }

  function choose(row: TreeRow) {
    active = rows.indexOf(row);
    if (!row.isFolder) route.go({ ...NO_VIEW, ...atFile(row.path) });
    else if (!open.delete(row.path)) open.add(row.path);
  }

  function onkeydown(event: KeyboardEvent) {
    const row = rows[active];
    const parent = rows.findLastIndex((other, index) => index < active && other.depth < row.depth);
    const action = {
      ArrowDown: () => moveTo(active + 1),
      ArrowUp: () => moveTo(active - 1),
      ArrowRight: () => (row.isFolder && !open.has(row.path) ? choose(row) : moveTo(active + 1)),
      ArrowLeft: () => (open.has(row.path) ? choose(row) : moveTo(parent)),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length - 1),
      Enter: () => choose(row),
    }[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  async function reveal(path: string) {
    for (const slash of path.matchAll(/\//g)) open.add(path.slice(0, slash.index + 1));
    await tick();
    moveTo(rows.findIndex((row) => row.path === path));
  }

  $effect(() => {
    if (file) untrack(() => reveal(file));
  });
</script>

<div class="tree" role="tree" aria-label="Files" tabindex="0" aria-activedescendant="{id}-{active}" {onkeydown}>
  <Virtualizer bind:this={list} data={rows} itemSize={28} keepMounted={[active]}>
    {#snippet children(row, index)}
      {const Icon = $derived(row.isFolder ? (open.has(row.path) ? ChevronDown : ChevronRight) : File)}
      <button
        id="{id}-{index}"
        class={['row', { active: index === active }]}
        role="treeitem"
        tabindex="-1"
        aria-level={row.depth + 1}
        aria-expanded={row.isFolder ? open.has(row.path) : undefined}
        aria-selected={row.path === file}
        style:padding-left="{8 + row.depth * 16}px"
        onclick={(event) => {
          event.currentTarget.closest<HTMLElement>('.tree')!.focus();
          choose(row);
        }}
      >
        <Icon color="var(--muted)" /> <span class="truncate">{row.name}</span>
      </button>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .tree {
    flex: 1;
    padding: 8px;
    overflow: hidden auto;
    outline: none;
    font-size: 0.8125rem;
  }

  [aria-expanded] {
    font-weight: 500;
  }

  .tree:focus-visible .active {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
