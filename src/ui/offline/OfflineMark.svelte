<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { dialogs } from '../state/screen.svelte';
  import { offline } from './offline.svelte';
</script>

{#if offline.isReady}
  <button class="muted small" title="Show what this browser stores" onclick={() => (dialogs.open = 'storage')}>
    <CircleCheck color="var(--series-3)" /> Works offline
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    min-height: 24px;
  }

  button:hover {
    color: var(--text);
    text-decoration: underline;
  }
</style>
