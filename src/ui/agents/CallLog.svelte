<script lang="ts">
  import { count } from '../shared/text';
  import { agents } from './agents.svelte';

  const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
</script>

<h3>Calls</h3>
{#if agents.calls.length === 0}
  <p class="muted small">No agent has called yet.</p>
{:else}
  <ol class="card small" aria-label="Calls by agents">
    {#each agents.calls as { id, at, tool, input, outcome } (id)}
      <li>
        <strong class="mono">{tool}</strong>
        <span class="muted">
          {clock.format(at)} ·
          {outcome ? `${outcome.milliseconds} ms · ${count(outcome.characters, 'character')}` : 'running'}
        </span>
        <p class="mono muted">{input}</p>
        {#if outcome?.error}<p class="failure">{outcome.error}</p>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  h3 {
    font-size: inherit;
  }

  ol {
    flex: none;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto;
    padding: 6px 12px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  .failure {
    color: var(--danger);
  }
</style>
