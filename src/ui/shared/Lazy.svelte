<!-- @component Fetches a component when it is first shown: `<Lazy load={() => import('./X.svelte')} props={{…}} />`. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Notice from './Notice.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Notice tone="error">
    This part of Dowse could not be loaded. Check your connection, then reload.
    {#snippet actions()}
      <button class="button small" onclick={() => location.reload()}>Reload</button>
    {/snippet}
  </Notice>
{/await}
