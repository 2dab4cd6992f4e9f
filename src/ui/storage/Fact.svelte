<!-- @component One thing to know about the browser's storage, and what can be done about it. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component;
    title: string;
    isWell?: boolean;
    action?: { label: string; run: () => unknown } | false;
    children: Snippet;
  }

  let { icon: Icon, title, isWell = false, action, children }: Props = $props();
</script>

<section aria-live="polite">
  <span class="sign"><Icon color={isWell ? 'var(--series-3)' : 'var(--muted)'} /></span>
  <div>
    <h3>{title}</h3>
    <p class="muted small">{@render children()}</p>
  </div>
  {#if action}<button class="button small" onclick={() => action.run()}>{action.label}</button>{/if}
</section>

<style>
  section {
    display: flex;
    align-items: start;
    gap: 10px;
  }

  .sign {
    display: flex;
    padding-top: 1px;
  }

  div {
    flex: 1;
  }

  h3 {
    font-size: 0.875rem;
  }
</style>
