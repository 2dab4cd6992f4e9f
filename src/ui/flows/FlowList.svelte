<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import SymbolRow from '../graph/SymbolRow.svelte';
  import Gaps from '../search/Gaps.svelte';
  import Answered from '../shared/Answered.svelte';
  import Empty from '../shared/Empty.svelte';
  import Panel from '../shared/Panel.svelte';
  import { count } from '../shared/text';
  import { atSymbol } from '../state/places';
  import { NO_VIEW, route } from '../state/route.svelte';
  import FlowCard from './FlowCard.svelte';
  import type { Flows } from './flows.svelte';

  let { flows }: { flows: Flows } = $props();
</script>

{#snippet cards()}
  {#each flows.list as flow, index (flow.id)}
    <FlowCard {flow} isSelected={flow === flows.selected} onselect={() => flows.select(index)} />
  {:else}
    <Empty icon={Workflow} title="No flow found">
      <p>Flows are made of functions that call each other. Try other words, or the Code tab.</p>
    </Empty>
  {/each}
{/snippet}

<input
  class="input"
  aria-label="What are you working on?"
  placeholder="What are you working on? Optional, steers the order"
  value={route.link.task ?? ''}
  oninput={(event) => route.type({ task: event.currentTarget.value || undefined })}
/>

<section class="stack" aria-label="Flows">
  {#if route.link.q?.trim()}
    <Answered answer={flows.answer}>
      {#snippet children({ total_processes, definitions, coverage })}
        <p class="small muted" role="status">{count(total_processes, 'flow')}</p>
        <Gaps {coverage} />
        {@render cards()}
        {#if flows.hasMore}<button class="button" onclick={() => flows.showMore()}>Show more flows</button>{/if}
        {#if definitions.length > 0}
          <Panel title="Related definitions">
            {#each definitions as symbol (symbol.uid)}
              <SymbolRow {symbol} href={route.href({ ...NO_VIEW, ...atSymbol(symbol) })} />
            {/each}
          </Panel>
        {/if}
      {/snippet}
    </Answered>
  {:else}
    <Answered answer={flows.map}>
      <p class="small muted">Ask how something works in the search box, or start at an entry point.</p>
      {@render cards()}
    </Answered>
  {/if}
</section>

<style>
  input {
    width: auto;
    margin: 10px 12px 8px;
  }

  section {
    --gap: 8px;
    flex: 1;
    padding: 0 12px 12px;
    overflow: hidden auto;
  }

  section > p {
    padding-left: 4px;
  }
</style>
