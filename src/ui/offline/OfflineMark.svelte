<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { dialogs } from '../state/screen.svelte';
  import { offline } from './offline.svelte';
</script>

{#if offline.isReady}
  <button
    class="text-button muted small"
    title="Show what this browser stores"
    onclick={() => (dialogs.open = 'storage')}
  >
    <CircleCheck color="var(--series-3)" /> Works offline
  </button>
{/if}
