<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { opening } from '../state/opening.svelte';

  let { class: classes = 'button', root }: { class?: string; root?: string } = $props();
  let input: HTMLInputElement;

  /** A handle can be read again later, and leaves ignored folders unread, so it is the better way where it exists. */
  async function pick() {
    if (!('showDirectoryPicker' in window)) return input.click();
    try {
      const handle = await showDirectoryPicker({ id: 'dowse' });
      await opening.open({ picked: { kind: 'directory', handle }, root });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') opening.error = error as Error;
    }
  }

  function take() {
    const chosen = [...input.files!];
    input.value = '';
    if (chosen.length === 0) {
      opening.error = { message: 'That folder holds no files. Choose another.' };
      return;
    }
    const [name] = chosen[0].webkitRelativePath.split('/');
    const files = chosen.map((file) => ({ path: file.webkitRelativePath.slice(name.length + 1), file }));
    void opening.open({ picked: { kind: 'files', name, files }, root });
  }
</script>

<button type="button" class={classes} disabled={opening.pending} onclick={pick}><FolderOpen /> Open a folder</button>
<input bind:this={input} type="file" webkitdirectory hidden onchange={take} />
