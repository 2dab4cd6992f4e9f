<!-- @component The ways to hand over something on the disk: two buttons, and a drop anywhere on the page. -->
<script lang="ts">
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Picked } from '../../engine/ports/source';
  import DropZone from './DropZone.svelte';
  import { droppedIn, folderFrom } from './picked';

  interface Props {
    /** Whether the folder's button is the main one. */
    primary?: boolean;
    onpick: (picked: Picked) => void;
    onerror: (error: Error) => void;
  }

  let { primary, onpick, onerror }: Props = $props();
  let folderInput: HTMLInputElement;
  let archiveInput: HTMLInputElement;

  async function offer(pick: () => Picked | Promise<Picked>) {
    try {
      onpick(await pick());
    } catch (error) {
      if ((error as Error).name !== 'AbortError') onerror(error as Error);
    }
  }

  /** A handle can be read again later, and leaves ignored folders unread, so it is the better way where it exists. */
  function pickFolder() {
    if (!('showDirectoryPicker' in window)) return folderInput.click();
    void offer(async () => ({ kind: 'directory', handle: await showDirectoryPicker({ id: 'dowse' }) }));
  }

  /** Empties the input, so that the same choice can be made again. */
  function taken(input: HTMLInputElement): File[] {
    const files = [...input.files!];
    input.value = '';
    return files;
  }
</script>

<button type="button" class={['button', { primary }]} onclick={pickFolder}>
  <FolderOpen /> Open a folder
</button>
<button type="button" class="button" onclick={() => archiveInput.click()}>
  <FileArchive /> Add a ZIP
</button>
<input
  bind:this={folderInput}
  type="file"
  webkitdirectory
  hidden
  onchange={() => offer(() => folderFrom(taken(folderInput)))}
/>
<input
  bind:this={archiveInput}
  type="file"
  accept=".zip,.gz,.tgz,.tar"
  hidden
  onchange={() => offer(() => ({ kind: 'archive', file: taken(archiveInput)[0] }))}
/>
<DropZone ondrop={(transfer) => offer(() => droppedIn(transfer))} />
