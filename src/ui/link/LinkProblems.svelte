<script lang="ts">
  import Notice from '../shared/Notice.svelte';
  import { route } from '../state/route.svelte';
</script>

{#if route.problems.length > 0}
  <aside aria-label="Damaged link">
    <Notice tone="warning">
      Dowse could not use all of this link. {route.problems.slice(0, 3).join(' ')} Ask for the link again if something is
      missing.
      {#snippet actions()}
        <button class="button small" onclick={() => route.go({})}>Dismiss</button>
      {/snippet}
    </Notice>
  </aside>
{/if}

<style>
  aside {
    padding: 8px;
  }
</style>
