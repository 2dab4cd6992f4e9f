<script lang="ts">
  import Tabs from '../shared/Tabs.svelte';
  import Toolbar from '../shared/Toolbar.svelte';
  import Outline from './Outline.svelte';
  import Related from './Related.svelte';
  import type { Shown } from './shown';

  const TABS = { outline: 'Outline', related: 'Related' };

  let { shown }: { shown: Shown } = $props();
  let tab: keyof typeof TABS = $state('outline');
</script>

<Toolbar><Tabs label="Details" tabs={TABS} current={tab} onselect={(id) => (tab = id)} /></Toolbar>

<div class="panel" role="tabpanel" aria-label={TABS[tab]}>
  {#if tab === 'outline'}
    <Outline {shown} />
  {:else}
    <Related {shown} />
  {/if}
</div>

<style>
  .panel {
    flex: 1;
    padding: 6px;
    overflow: hidden auto;
  }
</style>
