<!-- @component A titled part of a side panel or a page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber } from './text';

  interface Props {
    title: string;
    count?: number;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, count, actions, children }: Props = $props();
</script>

<section>
  <header>
    <h2>
      {title}
      {#if count !== undefined}<span>{formatNumber(count)}</span>{/if}
    </h2>
    {@render actions?.()}
  </header>
  {@render children()}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 26px;
    padding: 0 8px;
  }

  h2 {
    color: var(--muted);
    font-size: 0.75rem;
  }

  span {
    margin-left: 4px;
    font-weight: 400;
  }
</style>
