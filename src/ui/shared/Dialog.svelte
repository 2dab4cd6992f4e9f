<!-- @component A modal that is open for as long as it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    width?: number;
    /** Without a heading or padding. */
    bare?: boolean;
    children: Snippet;
  }

  let { title, onclose, width = 560, bare = false, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    // A dialog that is removed while open does not hand the focus back by itself.
    return () => opener?.focus();
  });
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  style:width="{width}px"
  {onclose}
  onpointerdown={(event) => event.target === dialog && dialog.close()}
>
  {#if bare}
    {@render children()}
  {:else}
    <header>
      <h2 class="truncate">{title}</h2>
      <IconButton icon={X} label="Close" onclick={() => dialog.close()} />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="body stack" tabindex="0">{@render children()}</div>
  {/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    max-width: calc(100vw - 16px);
    max-height: 84dvh;
    margin-top: 8dvh;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: #0b11158c;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 12px 10px 20px;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-size: 1rem;
  }

  .body {
    padding: 16px 20px 20px;
    overflow: auto;
    outline-offset: -3px;
  }
</style>
