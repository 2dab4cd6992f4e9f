<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Snippet } from 'svelte';
  import { opening } from '../state/opening.svelte';
  import { onShortcut } from '../workspace/keys';

  /** `children` are the other ways in. */
  let { children }: { children: Snippet } = $props();
  let box: HTMLInputElement;
  let url = $state('');
  let ref = $state('');
  let root = $state('');
  let include = $state('');
  let exclude = $state('');
  let showsOptions = $state(false);

  /** A comma inside braces belongs to its glob. */
  function globsOf(text: string): string[] | undefined {
    return text.trim() ? text.split(/,(?![^{]*\})/) : undefined;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const scope = {
      ref: ref.trim() || undefined,
      root: root.trim() || undefined,
      include: globsOf(include),
      exclude: globsOf(exclude),
    };
    void opening.open({ url, ...(showsOptions && scope) });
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
    <div class="options card">
      <label class="field">
        Branch, tag or commit <input class="input" bind:value={ref} placeholder="The default branch" />
      </label>
      <label class="field">
        Sub-folder <input class="input" bind:value={root} placeholder="The whole repository" />
      </label>
      <label class="field">Include only <input class="input" bind:value={include} placeholder="src/**, *.md" /></label>
      <label class="field">Exclude <input class="input" bind:value={exclude} placeholder="**/testdata/**" /></label>
    </div>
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

  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 12px 16px;
    padding: 16px;
  }
</style>
