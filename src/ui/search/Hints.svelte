<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Empty from '../shared/Empty.svelte';
  import { dialogs } from '../state/screen.svelte';
  import { searchFor } from './search.svelte';

  const EXAMPLES = {
    'how are errors handled': 'Ask a question',
    '"not found"': 'Find exact text',
    '/TODO|FIXME/': 'Match a pattern',
    'config -is:test': 'Add filters',
  };
</script>

<div class="hints">
  <Empty icon={Search} title="What are you looking for?">
    <p>Type a name, describe what the code does, or paste an error.</p>
    <ul class="card">
      {#each Object.entries(EXAMPLES) as [query, purpose] (query)}
        <li>
          <button class="row" onclick={() => searchFor(query)}>
            <code>{query}</code> <span class="muted small">{purpose}</span>
          </button>
        </li>
      {/each}
    </ul>
    <button class="button quiet small" onclick={() => (dialogs.open = 'help')}>All syntax and keys <kbd>?</kbd></button>
  </Empty>
</div>

<style>
  .hints {
    overflow: auto;
  }

  ul {
    width: 100%;
    margin-top: 8px;
    padding: 4px;
  }

  .row {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    padding: 7px 10px;
  }

  code {
    color: var(--accent);
  }
</style>
