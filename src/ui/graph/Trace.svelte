<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Route from '@lucide/svelte/icons/route';
  import type { RepoInfo } from '../../core/model/results';
  import Picker from '../files/Picker.svelte';
  import Diagram from '../flows/Diagram.svelte';
  import { chainAsFlow } from '../flows/steps';
  import Dialog from '../shared/Dialog.svelte';
  import Empty from '../shared/Empty.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Panel from '../shared/Panel.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import type { View } from '../state/places';
  import { route } from '../state/route.svelte';
  import ViewFrame from '../workspace/ViewFrame.svelte';
  import CopyContext from './CopyContext.svelte';
  import Resolved from './Resolved.svelte';
  import { SymbolName } from './symbol-name.svelte';

  const LABELS = { of: 'From', to: 'To' };

  let { repo, view }: { repo: RepoInfo; view: View } = $props();
  let choosing: keyof typeof LABELS | undefined = $state();
  const names = {
    of: new SymbolName(() => ({ repo: repo.repo, symbol: view.of })),
    to: new SymbolName(() => ({ repo: repo.repo, symbol: view.to })),
  };
  const answer = new Answer('trace', () =>
    view.of && view.to ? { repo: repo.repo, from: view.of, to: view.to } : undefined,
  );
  const focus = $derived(
    answer.value && 'paths' in answer.value ? answer.value.paths[0]?.map((step) => step.uid) : undefined,
  );

  function choose({ path, line }: { path: string; line: number }) {
    route.go({ [choosing!]: `${path}:${line}` });
    choosing = undefined;
  }
</script>

{#snippet end(name: keyof typeof LABELS)}
  <button class="button" onclick={() => (choosing = name)}>
    <span class="muted">{LABELS[name]}</span>
    <span class="mono truncate">{names[name].value ?? 'Choose a function…'}</span>
  </button>
{/snippet}

<ViewFrame icon={Route} title="Trace" subject="{view.of} {view.to}">
  {#snippet actions()}
    {#if focus}<CopyContext repo={repo.repo} {focus} />{/if}
  {/snippet}
  <div class="cluster">
    {@render end('of')}
    {@render end('to')}
    <IconButton icon={ArrowUpDown} label="Swap the ends" onclick={() => route.go({ of: view.to, to: view.of })} />
  </div>
  {#if view.of && view.to}
    <Resolved {answer} choose={(symbol) => ({ [names.of.isAmbiguous ? 'of' : 'to']: symbol.uid })}>
      {#snippet children({ paths, note, truncated })}
        {#each paths as path, index (index)}
          <Panel title="Path {index + 1}: {count(path.length - 1, 'call')}">
            <Diagram {repo} {view} root={chainAsFlow(path)} />
          </Panel>
        {:else}
          <Empty icon={Route} title="No chain of calls joins them"><p>{note}</p></Empty>
        {/each}
        {#if truncated}<p class="muted small">There are more paths of this length.</p>{/if}
      {/snippet}
    </Resolved>
  {:else}
    <Empty icon={Route} title="How does one function reach another?">
      <p>Choose both ends to see the shortest chains of calls between them.</p>
    </Empty>
  {/if}
</ViewFrame>

{#if choosing}
  <Dialog title="Choose a function" width={640} bare onclose={() => (choosing = undefined)}>
    <Picker repo={repo.repo} kind="symbol" label="{LABELS[choosing]} which function?" onchoose={choose} />
  </Dialog>
{/if}

<style>
  .button {
    flex: 1 1 220px;
    justify-content: start;
    min-width: 0;
    align-items: baseline;
    padding-block: 7px;
  }
</style>
