<script lang="ts">
  import References from '../graph/References.svelte';
  import SymbolPanel from '../graph/SymbolPanel.svelte';
  import Tabs from '../shared/Tabs.svelte';
  import Toolbar from '../shared/Toolbar.svelte';
  import { inspector } from '../state/screen.svelte';
  import Outline from './Outline.svelte';
  import Related from './Related.svelte';
  import type { Shown } from './shown';

  const SYMBOL_TABS = { symbol: 'Symbol', references: 'References' };
  const FILE_TABS = { outline: 'Outline', related: 'Related' };

  let { shown }: { shown: Shown } = $props();
  const tabs: Record<string, string> = $derived({ ...(shown.symbol && SYMBOL_TABS), ...FILE_TABS });
  const tab = $derived(inspector.tab in tabs ? inspector.tab : 'outline');
</script>

<Toolbar><Tabs label="Details" {tabs} current={tab} onselect={(id) => (inspector.tab = id)} /></Toolbar>

{#key tab}
  <div class="panel" role="tabpanel" aria-label={tabs[tab]}>
    {#if shown.symbol && tab === 'symbol'}
      <SymbolPanel {shown} symbol={shown.symbol} />
    {:else if shown.symbol && tab === 'references'}
      <References {shown} symbol={shown.symbol} />
    {:else if tab === 'outline'}
      <Outline {shown} />
    {:else}
      <Related {shown} />
    {/if}
  </div>
{/key}

<style>
  .panel {
    flex: 1;
    padding: 6px;
    overflow: hidden auto;
  }

  /* Below the code there is little room, and the definition is in sight. */
  @container (width < 720px) {
    .panel :global(.signature pre) {
      display: none;
    }
  }
</style>
