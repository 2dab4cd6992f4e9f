<!-- @component Makes the whole page take a drop of files. -->
<script lang="ts">
  import FolderDown from '@lucide/svelte/icons/folder-down';

  let { ondrop }: { ondrop: (transfer: DataTransfer) => void } = $props();
  /** Each element that the pointer crosses sends its own enter and leave. */
  let depth = $state(0);

  /** Dragged text is left to the fields. */
  function forFiles(handle?: (transfer: DataTransfer) => void) {
    return (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handle?.(event.dataTransfer);
    };
  }

  function drop(transfer: DataTransfer) {
    depth = 0;
    ondrop(transfer);
  }
</script>

<svelte:window
  ondragenter={forFiles(() => (depth += 1))}
  ondragleave={forFiles(() => (depth = Math.max(depth - 1, 0)))}
  ondragover={forFiles()}
  ondrop={forFiles(drop)}
/>

{#if depth > 0}
  <div>
    <FolderDown color="var(--accent)" />
    <strong>Drop a folder, a ZIP or a tar.gz</strong>
    <span class="muted">It stays on this device.</span>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    z-index: 10;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    border: 2px dashed var(--accent);
    border-radius: 16px;
    background: var(--surface);
    pointer-events: none;

    :global(svg) {
      width: 40px;
      height: 40px;
    }
  }

  strong {
    font-size: 1.25rem;
  }
</style>
