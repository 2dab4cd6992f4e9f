<script lang="ts">
  import SearchIcon from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import type { Flows } from '../flows/flows.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Options from '../shared/Options.svelte';
  import { oneBack } from '../state/places';
  import { NO_DETAIL, route } from '../state/route.svelte';
  import { viewerFocus, wide } from '../state/screen.svelte';
  import { VERTICAL_STEPS } from '../workspace/keys';
  import { Completion } from './completion.svelte';
  import type { Search } from './search.svelte';

  const MOST_ROWS = 8;
  const id = $props.id();

  let { search, flows }: { search: Search; flows: Flows } = $props();
  let box: HTMLTextAreaElement;
  let isFocused = $state(false);
  const completion = new Completion(() => search.repo);
  const list = $derived(route.link.tab === 'flows' ? flows : search);
  const query = $derived(route.link.q ?? '');
  const lineCount = $derived(query.split('\n').length);
  const isOpen = $derived(completion.items.length > 0);

  export function focus({ select = false } = {}) {
    box.focus();
    if (select) box.select();
  }

  function type(text: string, caret?: number) {
    const { tab } = route.link;
    route.type({ ...NO_DETAIL, q: text || undefined, tab: tab === 'files' ? undefined : tab });
    completion.caret = caret;
  }

  async function complete(item: { text: string }) {
    const { query, caret } = completion.apply(item);
    type(query, caret);
    await tick();
    box.setSelectionRange(caret, caret);
  }

  /** In a pasted report the arrows move the caret, until it reaches the first or last line. */
  function canMoveCaret(step: number): boolean {
    return (step < 0 ? query.slice(0, box.selectionStart) : query.slice(box.selectionEnd)).includes('\n');
  }

  function actionOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    if (shiftKey) return undefined;
    const step = VERTICAL_STEPS[key];
    if (isOpen) {
      if (step) return () => completion.move(step);
      if (key === 'Escape') return () => (completion.caret = undefined);
      const chosen = completion.items[key === 'Tab' ? Math.max(0, completion.active) : completion.active];
      if (chosen && (key === 'Tab' || key === 'Enter')) return () => complete(chosen);
    }
    if (step && !canMoveCaret(step)) return () => list.move(step);
    if (key === 'Enter') return submit;
    if (key === 'Escape') return () => route.go(route.link.file || route.link.view ? oneBack() : { q: undefined });
  }

  async function submit() {
    completion.caret = undefined;
    // On a phone, Enter is how people put the keyboard away to see the results.
    if (!wide.current) return box.blur();
    await list.answer.settled();
    if (!list.selectedPlace) return;
    route.go(list.selectedPlace);
    viewerFocus.wanted = true;
  }

  function onkeydown(event: KeyboardEvent) {
    const action = event.isComposing ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  $effect(() => {
    if (untrack(() => wide.current && !route.link.file)) box.focus();
  });
</script>

<search>
  <div class="box">
    <span class="sign"><SearchIcon /></span>
    <textarea
      bind:this={box}
      value={query}
      rows={isFocused ? Math.min(lineCount, MOST_ROWS) : 1}
      role="combobox"
      aria-label="Search code"
      aria-autocomplete="list"
      aria-expanded={isOpen}
      aria-controls={isOpen ? id : undefined}
      aria-activedescendant={completion.active < 0 ? undefined : `${id}-${completion.active}`}
      placeholder="Search code, or ask a question"
      wrap="off"
      enterkeyhint="search"
      autocapitalize="off"
      spellcheck="false"
      oninput={() => type(box.value, box.selectionStart)}
      {onkeydown}
      onfocus={() => (isFocused = true)}
      onblur={() => {
        isFocused = false;
        completion.caret = undefined;
      }}></textarea>
    <span class="end">
      {#if lineCount > 1}<span class="small muted">{lineCount} lines</span>{/if}
      {#if query}
        <IconButton
          small
          icon={X}
          label="Clear the search"
          onclick={() => {
            route.go({ ...NO_DETAIL, q: undefined });
            box.focus();
          }}
        />
      {:else if !isFocused && wide.current}
        <kbd>/</kbd>
      {/if}
    </span>
    {#if isOpen}
      <div class="completions card">
        <Options {id} label="Completions" items={completion.items} active={completion.active} onchoose={complete}>
          {#snippet children(item)}
            <code class="truncate">{item.text}</code> <span class="aside">{item.detail}</span>
          {/snippet}
        </Options>
      </div>
    {/if}
  </div>
</search>

<style>
  search {
    position: relative;
    z-index: 5;
    display: block;
    height: 36px;
  }

  /* It grows over the page, so that a pasted report does not push the results about. */
  .box {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    padding: 0 4px 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--page);
  }

  .box:has(textarea:focus) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
    background: var(--surface);
  }

  .sign,
  .end {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: 34px;
    color: var(--muted);
  }

  kbd {
    margin-right: 4px;
  }

  textarea {
    flex: 1;
    min-width: 0;
    margin: 7px 8px;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    font-size: 0.9375rem;
    line-height: 20px;
    resize: none;
    scrollbar-width: none;
  }

  .completions {
    position: absolute;
    top: calc(100% + 6px);
    left: 0;
    width: min(100%, 440px);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  @media (pointer: coarse) {
    textarea {
      font-size: 1rem;
    }
  }
</style>
