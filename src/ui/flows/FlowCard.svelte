<script lang="ts">
  import { withoutMarkup } from '../../core/text/markup';
  import { shortPath } from '../../core/text/paths';
  import type { ProcessInfo, RankedProcess } from '../../core/model/graph-results';
  import { count } from '../shared/text';
  import { route } from '../state/route.svelte';
  import Entry from './Entry.svelte';
  import { atFlow } from './flows.svelte';

  interface Props {
    flow: ProcessInfo | RankedProcess;
    isSelected: boolean;
    onselect: () => void;
  }

  let { flow, isSelected, onselect }: Props = $props();
  let card: HTMLElement;

  $effect(() => {
    if (isSelected) card.scrollIntoView({ block: 'nearest' });
  });
</script>

<a bind:this={card} class="card" href={route.href(atFlow(flow.id))} aria-current={isSelected} onclick={onselect}>
  <div class="head">
    <strong class="truncate">{flow.name}</strong>
    <Entry {...flow} />
    <span class="aside small muted">{count(flow.steps, 'step')}</span>
  </div>
  {#if flow.summary}<p class="small muted truncate">{withoutMarkup(flow.summary)}</p>{/if}
  {#if 'symbols' in flow}
    <ol>
      {#each flow.symbols as { name, path, depth, matched }, index (index)}
        <li style:padding-left="{Math.max(0, depth - 1) * 14}px">
          {#if depth > 0}<span class="elbow"></span>{/if}
          <code class="truncate">
            {#if matched}<mark>{name}</mark>{:else}{name}{/if}
          </code>
          <span class="aside small muted">{shortPath(path)}</span>
        </li>
      {/each}
    </ol>
  {/if}
</a>

<style>
  a {
    flex: none;
    padding: 8px 12px;
    color: inherit;
    text-decoration: none;
    scroll-margin: 40px;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  a[aria-current='true'] {
    border-color: color-mix(in srgb, var(--accent) 55%, var(--line));
    box-shadow: inset 3px 0 var(--accent);
  }

  .head,
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  strong {
    font-weight: 600;
  }

  .aside {
    flex: none;
    margin-left: auto;
  }

  ol {
    margin-top: 6px;
    line-height: 20px;
  }

  .elbow {
    flex: none;
    width: 7px;
    height: 8px;
    margin: -7px -2px 0 3px;
    border: solid var(--line-strong);
    border-width: 0 0 1px 1px;
    border-bottom-left-radius: 4px;
  }
</style>
