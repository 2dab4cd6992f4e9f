<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Snippet } from 'svelte';
  import { opening } from '../state/opening.svelte';
  import { onShortcut } from '../workspace/keys';
  import LocalButtons from './LocalButtons.svelte';
  import ScopeFields from './ScopeFields.svelte';

  /** `children` are the other ways in. */
  let { children }: { children: Snippet } = $props();
  let box: HTMLInputElement;
  let url = $state('');
  let fields = $state({ ref: '', root: '', include: '', exclude: '' });
  let showsOptions = $state(false);

  /** A comma inside braces belongs to its glob. */
  function globsOf(text: string): string[] | undefined {
    return text.trim() ? text.split(/,(?![^{]*\})/) : undefined;
  }

  /** Options that are folded away do not apply. */
  function scope() {
    if (!showsOptions) return {};
    return {
      root: fields.root.trim() || undefined,
      include: globsOf(fields.include),
      exclude: globsOf(fields.exclude),
    };
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const ref = showsOptions ? fields.ref.trim() : '';
    void opening.open({ url, ref: ref || undefined, ...scope() });
  }

  $effect(() => box.focus());
</script>

<svelte:window onkeydown={onShortcut({ '/': () => box.select() })} />

<form class="stack" onsubmit={submit} autocapitalize="off" spellcheck="false">
  <div class="box">
    <GitBranch />
    <input
      bind:this={box}
      bind:value={url}
      required
      aria-label="Repository URL"
      placeholder="Paste a git URL, or owner/repo"
      inputmode="url"
      autocomplete="off"
    />
    <button class="button primary" disabled={opening.pending}>Open</button>
  </div>

  <div class="cluster">
    <LocalButtons onpick={(picked) => opening.open({ picked, ...scope() })} onerror={opening.fail} />
    {@render children()}
    <button
      type="button"
      class="button quiet"
      aria-expanded={showsOptions}
      onclick={() => (showsOptions = !showsOptions)}
    >
      <SlidersHorizontal /> Options
    </button>
  </div>

  {#if showsOptions}
    <ScopeFields {url} bind:scope={fields} />
  {/if}
</form>

<style>
  .box {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 7px 7px 7px 16px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: 0 4px 20px light-dark(#1a22270f, #0005);
    color: var(--muted);
  }

  .box:has(input:focus) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .box input {
    flex: 1;
    min-width: 0;
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
    font-size: 1rem;
  }

  .primary {
    min-height: 38px;
    padding: 0 20px;
  }

  .cluster {
    justify-content: center;
  }
</style>
