<script lang="ts">
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import Answered from '../shared/Answered.svelte';
  import Kind from '../shared/Kind.svelte';
  import { Answer } from '../state/answer.svelte';
  import { atFile, atSymbol } from '../state/places';
  import { hrefFrom, type Shown } from './shown';

  let { shown }: { shown: Shown } = $props();
  let list: VirtualizerHandle | undefined = $state.raw();
  const outline = new Answer('outline', () => ({ repo: shown.repo.repo, path: shown.path }));

  const current = $derived.by(() => {
    const line = shown.lines?.start ?? 0;
    const symbols = outline.value?.symbols ?? [];
    const holding = symbols.findLastIndex((symbol) => symbol.line <= line && line <= symbol.end_line);
    // A line between definitions is most often the comment of the next.
    return holding >= 0 || line === 0 ? holding : symbols.findIndex((symbol) => symbol.line > line);
  });

  $effect(() => list?.scrollToIndex(Math.max(0, current), { align: 'nearest' }));
</script>

<Answered answer={outline}>
  {#snippet children({ symbols })}
    {#if symbols.length === 0}
      <p class="row muted">No symbols in this file.</p>
    {:else}
      <Virtualizer bind:this={list} data={symbols} itemSize={28}>
        {#snippet children(symbol, index)}
          <a
            class="row"
            href={hrefFrom(shown, symbol.kind === 'heading' ? atFile(symbol.path, symbol.line) : atSymbol(symbol))}
            title={symbol.qualified_name}
            aria-current={index === current}
            style:padding-left="{8 + Math.min(symbol.depth, 5) * 12}px"
          >
            <Kind kind={symbol.kind} /> <span class="truncate">{symbol.name}</span>
          </a>
        {/snippet}
      </Virtualizer>
    {/if}
  {/snippet}
</Answered>
