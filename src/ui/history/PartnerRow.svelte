<!-- @component A file or a symbol that changes with the one shown. Its count opens the commits that changed both. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cochange } from '../../core/model/history-results';
  import { age, count, shortCommit } from '../shared/text';

  interface Props {
    partner: Cochange;
    name: string;
    /** How many commits changed the one shown. */
    changes: number;
    children: Snippet;
  }

  let { partner, name, changes, children }: Props = $props();
  let isOpen = $state(false);
  const commits = $derived(partner.commits ?? []);
  const meaning = $derived(`${name} changed in ${partner.count} of its ${count(changes, 'commit')}`);
</script>

<div class="pair">
  {@render children()}
  <button class="row small" title={meaning} aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    {partner.count}× <span class="muted">{Math.round(100 * partner.confidence)}%</span>
  </button>
</div>
{#if isOpen}
  <ul class="small" aria-label="Commits that changed {name} too">
    {#each commits as { id, time, subject } (id)}
      <li>{subject} <span class="muted" title={id}>{shortCommit(id)}, {age(time)}</span></li>
    {/each}
    {#if partner.count > commits.length}
      <li class="muted">and {count(partner.count - commits.length, 'older commit')}</li>
    {/if}
  </ul>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  button {
    gap: 4px;
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }

  button span {
    min-width: 2.6em;
    text-align: end;
  }

  ul {
    display: grid;
    gap: 4px;
    margin: 2px 8px 8px 12px;
    padding: 0 0 0 10px;
    border-left: 2px solid var(--line);
    list-style: none;
    overflow-wrap: anywhere;
  }

  li span {
    white-space: nowrap;
  }
</style>
