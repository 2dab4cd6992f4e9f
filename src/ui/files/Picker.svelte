<!-- @component A field that finds a file or a symbol by part of its name. -->
<script lang="ts">
  import type { ToolResult } from '../../engine/api';
  import Answered from '../shared/Answered.svelte';
  import FilePath from '../shared/FilePath.svelte';
  import Kind from '../shared/Kind.svelte';
  import Options from '../shared/Options.svelte';
  import { Answer } from '../state/answer.svelte';
  import { VERTICAL_STEPS } from '../workspace/keys';

  interface Props {
    repo: string;
    kind: 'file' | 'symbol';
    label: string;
    text?: string;
    /** What to look for, where that is not all of `text`. */
    query?: string;
    onchoose: (item: ToolResult<'jump'>['items'][number]) => void;
  }

  const id = $props.id();

  let { repo, kind, label, text = $bindable(''), query, onchoose }: Props = $props();
  const found = new Answer('jump', () => ({ repo, kind, query: (query ?? text).trim(), limit: 40 }));
  const items = $derived(found.value?.items ?? []);
  let active = $derived((void found.asked, 0));

  async function onkeydown(event: KeyboardEvent) {
    const step = VERTICAL_STEPS[event.key];
    if (event.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    await found.settled();
    if (items.length === 0) return;
    if (step) active = (active + step + items.length) % items.length;
    else onchoose(items[active]);
  }
</script>

<input
  bind:value={text}
  role="combobox"
  aria-label={label}
  aria-expanded={items.length > 0}
  aria-controls={id}
  aria-activedescendant={items.length > 0 ? `${id}-${active}` : undefined}
  placeholder={label}
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  {onkeydown}
/>
<Answered answer={found}>
  {#if items.length > 0}
    <Options {id} {label} {items} {active} {onchoose}>
      {#snippet children(item)}
        {#if found.asked?.kind === 'file'}
          <FilePath path={item.path} />
        {:else}
          <Kind kind={item.kind} />
          <span class="name truncate">{item.label}</span>
          <span class="aside">{item.path}:{item.line}</span>
        {/if}
      {/snippet}
    </Options>
  {:else}
    <p class="muted" role="status">{(query ?? text).trim() ? `No ${kind} has such a name.` : 'Type part of a name.'}</p>
  {/if}
</Answered>

<style>
  input {
    width: 100%;
    padding: 14px;
    border: 0;
    border-bottom: 1px solid var(--line);
    outline: 0;
    background: none;
    font-size: 1rem;
  }

  .name {
    flex: none;
    max-width: 70%;
    font-weight: 600;
  }

  p {
    padding: 14px;
  }
</style>
