<!-- @component A field for a branch, tag or commit. The host is asked for its names only once the field is used. -->
<script lang="ts">
  import Options from '../shared/Options.svelte';
  import { Answer } from '../state/answer.svelte';
  import { VERTICAL_STEPS } from '../workspace/keys';

  interface Props {
    url: string;
    value?: string;
    /** Called with nothing for the default branch. */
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
    if (refs.error) refs.refresh();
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
    if (step && showsList) active = (Math.max(active, step < 0 ? 0 : -1) + step + items.length) % items.length;
    else if (step) open();
    else if (event.key === 'Escape' && showsList) isOpen = false;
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
    onblur={() => (isOpen = false)}
    {onkeydown}
  />
  <div class="below">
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

  .list {
    position: absolute;
    z-index: 2;
    width: 100%;
    background: var(--raised);
    box-shadow: var(--shadow);

    :global([role='listbox']) {
      max-height: 200px;
    }
  }

  p {
    padding: 8px 12px;
  }
</style>
