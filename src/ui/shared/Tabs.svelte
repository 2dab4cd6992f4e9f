<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    /** Titles by id. */
    tabs: Partial<Record<Id, string>>;
    current: Id;
    onselect: (id: Id) => void;
  }

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

  let { label, tabs, current, onselect }: Props = $props();
  let list: HTMLElement;
  const ids = $derived(Object.keys(tabs) as Id[]);

  function onkeydown(event: KeyboardEvent) {
    if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
    const next = (ids.indexOf(current) + STEPS[event.key] + ids.length) % ids.length;
    onselect(ids[next]);
    list.querySelectorAll('button')[next].focus();
  }
</script>

<div bind:this={list} role="tablist" aria-label={label}>
  {#each ids as id (id)}
    <button
      role="tab"
      aria-selected={id === current}
      tabindex={id === current ? 0 : -1}
      onclick={() => onselect(id)}
      {onkeydown}
    >
      {tabs[id]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-self: stretch;
  }

  button {
    position: relative;
    padding: 0 8px;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 500;
    outline-offset: -4px;
    white-space: nowrap;
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }

  [aria-selected='true']::after {
    position: absolute;
    inset: auto 8px -1px;
    border-bottom: 2px solid var(--accent);
    content: '';
  }
</style>
