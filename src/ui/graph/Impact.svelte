<script lang="ts">
  import Radar from '@lucide/svelte/icons/radar';
  import type { Affected } from '../../core/model/graph-results';
  import { groupBy } from '../../core/model/lists';
  import type { RepoInfo } from '../../core/model/results';
  import FlowRow from '../flows/FlowRow.svelte';
  import Choice from '../shared/Choice.svelte';
  import Panel from '../shared/Panel.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import type { View } from '../state/places';
  import { route } from '../state/route.svelte';
  import ViewFrame from '../workspace/ViewFrame.svelte';
  import AffectedFiles from './AffectedFiles.svelte';
  import CopyContext from './CopyContext.svelte';
  import Resolved from './Resolved.svelte';
  import { SymbolName } from './symbol-name.svelte';

  const DEPTHS = { '1': '1', '2': '2', '3': '3', '4': '4', '5': '5' };
  const LIMIT = 300;

  let { repo, view }: { repo: RepoInfo; view: View } = $props();
  const depth = $derived(view.depth ?? '2');
  const subject = $derived(view.of ?? view.path);
  const symbolName = new SymbolName(() => ({ repo: repo.repo, symbol: view.of }));
  const answer = new Answer('impact', () => {
    const changed = view.of ? { symbol: view.of } : { path: view.path };
    return { repo: repo.repo, ...changed, depth: Number(depth), limit: LIMIT };
  });

  const isHabit = ({ relationship }: Affected) => relationship === 'cochange';
  const byLinkThenHabit = (all: Affected[]) => [...all.filter((each) => !isHabit(each)), ...all.filter(isHabit)];

  function headingOf(affected: Affected): string {
    if (isHabit(affected)) return 'Only by its history';
    return affected.depth === 1 ? 'Directly' : `${affected.depth} steps away`;
  }

  function filesIn(affected: Affected[]): number {
    return new Set(affected.map((each) => each.path)).size;
  }
</script>

<ViewFrame icon={Radar} title="Impact" {subject}>
  {#snippet actions()}
    {#if subject}<CopyContext repo={repo.repo} focus={[subject]} />{/if}
  {/snippet}
  <Resolved {answer} choose={(symbol) => ({ of: symbol.uid })}>
    {#snippet children({ impact, tests, processes, total_count, total_tests, truncated })}
      <header class="cluster">
        <div>
          <h3>If {symbolName.value ?? view.path} changes</h3>
          <p class="muted" role="status">
            {count(total_count, 'place')}{truncated ? '' : ` in ${count(filesIn(impact), 'file')}`},
            {count(total_tests, 'test')} and {count(processes.length, 'flow')} may be affected.
            {#if truncated}The nearest are listed.{/if}
          </p>
        </div>
        <Choice label="Steps away" options={DEPTHS} value={depth} onchange={(depth) => route.replace({ depth })} />
      </header>
      {#each groupBy(byLinkThenHabit(impact), headingOf) as [title, affected] (title)}
        <Panel {title} count={affected.length}>
          <AffectedFiles {affected} />
        </Panel>
      {/each}
      {#if tests.length > 0}
        <Panel title="Tests to run" count={total_tests}><AffectedFiles affected={tests} /></Panel>
      {/if}
      {#if processes.length > 0}
        <Panel title="Flows" count={processes.length}>
          {#each processes as flow (flow.id)}<FlowRow repo={repo.repo} {flow} />{/each}
        </Panel>
      {/if}
    {/snippet}
  </Resolved>
</ViewFrame>

<style>
  header {
    justify-content: space-between;
  }
</style>
