<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import { closeDialog } from '../state/screen.svelte';

  const SYNTAX = {
    'how are retries timed': 'Words, a question or a pasted stack trace',
    '"lock file"': 'Exact text, punctuation included',
    '/open(File|Dir)/': 'A regular expression',
    'a OR b, NOT c, -c': 'Combine, with brackets to group',
    'path:src/*.ts': 'Part of a path, or a glob',
    'lang:go': 'One language',
    'symbol:parse': 'Definitions by name',
    'kind:class': 'Definitions of one kind',
    'in:strings': 'Only in code, docs or strings',
    '-is:test': 'Without tests; also vendored, generated',
    'repo:shop': 'One of the repositories searched',
    'case:yes': 'Tell upper case from lower',
  };

  const KEYS: [keys: string[], action: string][] = [
    [['/'], 'Go to the search box'],
    [['↑', '↓'], 'Move through the results'],
    [['Enter'], 'Open the result'],
    [['Shift Enter'], 'Start a new line in the box'],
    [['Tab'], 'Complete a filter'],
    [['Esc'], 'Close the file, or clear the box'],
    [['t', 'Ctrl K'], 'Jump to a file'],
    [['s'], 'Jump to a symbol'],
    [['d', 'Ctrl click'], 'Go to the definition of a name'],
    [['r'], 'Find its references'],
    [['l'], 'Link to the selected lines'],
    [['Ctrl F'], 'Find in the open file'],
    [['?'], 'Show this help'],
  ];
</script>

<Dialog title="Syntax and keys" width={860} onclose={closeDialog}>
  <div class="columns">
    <section>
      <h3>Search</h3>
      <dl>
        {#each Object.entries(SYNTAX) as [example, meaning] (example)}
          <dt><code>{example}</code></dt>
          <dd>{meaning}</dd>
        {/each}
      </dl>
    </section>
    <section>
      <h3>Keys</h3>
      <dl>
        {#each KEYS as [keys, action] (action)}
          <dt class="cluster">
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </dt>
          <dd>{action}</dd>
        {/each}
      </dl>
    </section>
  </div>
</Dialog>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 24px 40px;
  }

  h3 {
    margin-bottom: 10px;
    font-size: 0.875rem;
  }

  dl {
    --gap: 4px;
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 7px 16px;
    font-size: 0.8125rem;
  }

  code {
    color: var(--accent);
  }

  dd {
    color: var(--muted);
  }
</style>
