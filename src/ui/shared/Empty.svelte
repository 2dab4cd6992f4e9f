<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  let { icon: Icon, title, children }: { icon: Component; title: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <span class="sign"><Icon /></span>
  <h2>{title}</h2>
  {@render children?.()}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    max-width: 30em;
    margin: 0 auto;
    padding: 56px 20px 24px;
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .sign {
    display: flex;
    padding: 12px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  h2 {
    color: var(--text);
    font-size: 1rem;
  }
</style>
