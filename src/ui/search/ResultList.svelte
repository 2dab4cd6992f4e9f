<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { VERTICAL_STEPS } from '../workspace/keys';
  import ResultCard from './ResultCard.svelte';
  import type { Search } from './search.svelte';

  /** The next page is fetched when this few results are left below the fold. */
  const RESERVE = 4;

  let { search }: { search: Search } = $props();
  let scroller: HTMLElement;
  let list: VirtualizerHandle;
  let contentRect: DOMRectReadOnly | undefined = $state.raw();
  const selected = $derived(search.selected);
  const question = $derived(JSON.stringify(search.answer.asked));
  const position = $derived(`${selected?.index} ${selected?.passage.start_line}`);
  const selectedLink = () => scroller?.querySelector<HTMLElement>('[aria-current=true]');

  function fetchIfNearEnd() {
    const lastVisible = list.findItemIndex(list.getScrollOffset() + list.getViewportSize());
    if (lastVisible + RESERVE < search.results.length) return;
    if (search.hasMore && !search.more.pending && !search.more.error) void search.more.run();
  }

  async function onkeydown(event: KeyboardEvent) {
    const step = VERTICAL_STEPS[event.key];
    if (!step || (event.target as Element).closest('[popover]')) return;
    event.preventDefault();
    search.move(step);
    await tick();
    selectedLink()?.focus();
  }

  $effect.pre(() => {
    void question;
    search.more.error = undefined;
    untrack(() => list?.getScrollOffset() && list.scrollTo(0));
  });

  $effect(() => {
    void position;
    // A fresh answer is at the top already, and measuring it would force a layout.
    if (untrack(() => selected?.index || list.getScrollOffset())) selectedLink()?.scrollIntoView({ block: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the links inside) -->
<section bind:this={scroller} bind:contentRect aria-label="Results" {onkeydown}>
  <Virtualizer
    bind:this={list}
    data={search.results}
    bufferSize={120}
    itemSize={150}
    keepMounted={selected && [selected.index]}
    onscroll={fetchIfNearEnd}
    onresize={fetchIfNearEnd}
  >
    {#snippet children(result, index)}
      <div class="item"><ResultCard {search} {result} {index} width={contentRect?.width ?? innerWidth} /></div>
    {/snippet}
  </Virtualizer>
  <ErrorNotice error={search.more.error} retry={search.more.run} />
</section>
<p class="visually-hidden" aria-live="polite">{selected && `${selected.result.path}, line ${selected.line}`}</p>

<style>
  section {
    flex: 1;
    padding: 0 12px 40px;
    scroll-padding-bottom: 40px;
    overflow: hidden auto;
  }

  .item {
    padding-bottom: 8px;
  }
</style>
