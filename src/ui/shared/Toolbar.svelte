<!-- @component The strip at the top of a pane. All have one height, so that their lower edges line up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children, actions }: { children: Snippet; actions?: Snippet } = $props();
</script>

<div class="toolbar">
  {@render children()}
  <div class="actions">{@render actions?.()}</div>
</div>

<style>
  .toolbar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    height: 40px;
    padding: 0 8px;
    border-bottom: 1px solid var(--line);
    font-size: 0.8125rem;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-left: auto;
  }
</style>
