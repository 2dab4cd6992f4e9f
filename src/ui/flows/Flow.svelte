<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import type { FlowStep } from '../../core/model/graph-results';
  import type { RepoInfo } from '../../core/model/results';
  import CopyContext from '../graph/CopyContext.svelte';
  import Resolved from '../graph/Resolved.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import type { View } from '../state/places';
  import ViewFrame from '../workspace/ViewFrame.svelte';
  import Diagram from './Diagram.svelte';
  import Entry from './Entry.svelte';
  import { stepsOf } from './steps';

  let { repo, view }: { repo: RepoInfo; view: View } = $props();
  const flow = new Answer('process', () => (view.of ? { repo: repo.repo, symbol: view.of } : undefined));
  const root: FlowStep | undefined = $derived(flow.value && 'root' in flow.value ? flow.value.root : undefined);
</script>

<ViewFrame icon={Workflow} title="Flow" subject={root?.uid}>
  {#snippet actions()}
    {#if root}<CopyContext repo={repo.repo} focus={stepsOf(root).map((step) => step.uid)} />{/if}
  {/snippet}
  <Resolved answer={flow} choose={(symbol) => ({ ...view, of: symbol.uid })}>
    {#snippet children({ name, entry, steps, module, root })}
      <header>
        <h3>{name}</h3>
        <p class="small muted">
          <Entry {name} {entry} />
          {count(steps, 'step')} in source order, from the module “{module}”
        </p>
      </header>
      {#key root.uid}<Diagram {repo} {root} view={{ ...view, of: root.uid }} />{/key}
    {/snippet}
  </Resolved>
</ViewFrame>
