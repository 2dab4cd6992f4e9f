<!-- @component A field for a branch, tag or commit. The host is asked for its names only once the field is used. -->
<script lang="ts">
  import Options from '../shared/Options.svelte';
  import { Answer } from '../state/answer.svelte';
  import { VERTICAL_STEPS } from '../workspace/keys';

  interface Props {
    url: string;
    value?: string;
    /** With it the field stands alone, over a list that stays open. The default branch is given as nothing. */
    onchoose?: (ref: string | undefined) => void;
  }

  const MOST_SHOWN = 50;
  const id = $props.id();
  const newestFirst = new Intl.Collator('en', { numeric: true });

  let { url, value = $bindable(''), onchoose }: Props = $props();
  let askedUrl = $state('');
  let isOpen = $state(false);
  const refs = new Answer('list_refs', () => (askedUrl ? { url: askedUrl } : undefined));

  const all = $derived.by(() => {
    if (!refs.value || refs.asked?.url !== askedUrl) return [];
    const { default_branch, branches, tags } = refs.value;
    return [
      ...(default_branch ? [{ name: default_branch, kind: 'default' }] : []),
      ...branches.filter((name) => name !== default_branch).map((name) => ({ name, kind: 'branch' })),
      ...tags.toSorted((first, second) => newestFirst.compare(second, first)).map((name) => ({ name, kind: 'tag' })),
    ];
  });
  const typed = $derived(value.trim().toLowerCase());
  const items = $derived(all.filter(({ name }) => name.toLowerCase().includes(typed)).slice(0, MOST_SHOWN));
  const showsList = $derived(isOpen && items.length > 0);
  /** None at first, so that Enter takes what was typed. */
  let active = $derived((void items, -1));

  function open() {
    if (refs.error && askedUrl === url.trim()) refs.refresh();
    askedUrl = url.trim();
    isOpen = true;
  }

  function choose(name: string) {
    value = name;
    isOpen = false;
    onchoose?.(name === refs.value?.default_branch ? undefined : name || undefined);
  }

  function onkeydown(event: KeyboardEvent) {
    const step = VERTICAL_STEPS[event.key];
    if (step && showsList) active = Math.min(Math.max(active + step, 0), items.length - 1);
    else if (step) open();
    else if (event.key === 'Escape' && showsList && !onchoose) isOpen = false;
    else if (event.key === 'Enter' && showsList && active >= 0) choose(items[active].name);
    else if (event.key === 'Enter' && onchoose) choose(value.trim());
    else return;
    event.preventDefault();
  }
</script>

<div class="field">
  <label for="{id}-input">Branch, tag or commit</label>
  <input
    id="{id}-input"
    bind:value
    class="input"
    role="combobox"
    aria-expanded={showsList}
    aria-controls={id}
    aria-activedescendant={showsList && active >= 0 ? `${id}-${active}` : undefined}
    placeholder="The default branch"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    onfocus={open}
    oninput={() => (isOpen = true)}
    onblur={() => (isOpen = Boolean(onchoose))}
    {onkeydown}
    {@attach (input) => void (onchoose && setTimeout(() => input.focus()))}
  />
  <div class={['below', { floating: !onchoose }]}>
    {#if showsList}
      <div class="list card">
        <Options {id} label="Branches and tags" {items} {active} onchoose={({ name }) => choose(name)}>
          {#snippet children({ name, kind })}
            <span class="truncate">{name}</span>
            <span class="aside">{kind}</span>
          {/snippet}
        </Options>
      </div>
    {:else if isOpen && (refs.pending || refs.error)}
      <p class="list card muted" role="status">{refs.pending ? 'Asking the host…' : refs.error?.message}</p>
    {/if}
  </div>
</div>

<style>
  .below {
    position: relative;
    margin-bottom: -4px;
    font-weight: 400;
  }

  .list :global([role='listbox']) {
    max-height: 220px;
  }

  .floating .list {
    position: absolute;
    z-index: 2;
    width: 100%;
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  p {
    padding: 8px 12px;
  }
</style>
