<!-- @component The frame of the screens that show no repository. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import OfflineMark from '../offline/OfflineMark.svelte';
  import Logo from '../shared/Logo.svelte';
  import { START } from '../state/route.svelte';
  import AppMenu from '../workspace/AppMenu.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="page">
  <header>
    <a href={START}><Logo /> Dowse</a>
    <div class="cluster"><OfflineMark /><AppMenu /></div>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    flex: 1;
    overflow: auto;
    background: radial-gradient(70% 380px at 50% 0, var(--accent-soft), transparent) no-repeat local;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 52px;
    padding: 0 12px;
  }

  a {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--text);
    font-size: 1rem;
    font-weight: 600;
    text-decoration: none;
  }

  main {
    max-width: 680px;
    margin: 0 auto;
    padding: 0 16px 48px;
  }
</style>
