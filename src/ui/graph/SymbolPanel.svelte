<script lang="ts">
  import Radar from '@lucide/svelte/icons/radar';
  import Route from '@lucide/svelte/icons/route';
  import Workflow from '@lucide/svelte/icons/workflow';
  import type { LinkedSymbol } from '../../core/model/graph-results';
  import type { SymbolInfo } from '../../core/model/results';
  import FlowRow from '../flows/FlowRow.svelte';
  import ChangesWith from '../history/ChangesWith.svelte';
  import Folded from '../shared/Folded.svelte';
  import Panel from '../shared/Panel.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import { atSymbol, atView, type View } from '../state/places';
  import { hrefFrom, type Shown } from '../viewer/shown';
  import CopyContext from './CopyContext.svelte';
  import LinkedRow from './LinkedRow.svelte';
  import Resolved from './Resolved.svelte';
  import Signature from './Signature.svelte';
  import SymbolRow from './SymbolRow.svelte';

  const SHOWN = 8;

  let { shown, symbol }: { shown: Shown; symbol: string } = $props();
  const repo = $derived(shown.repo.repo);
  const answer = new Answer('context', () => ({ repo, symbol, limit: 200 }));
  const hrefOf = (view: View) => hrefFrom(shown, atView(view));
</script>

{#snippet calls(title: string, links: LinkedSymbol[], total: number)}
  {#if total > 0}
    <Panel {title} count={total}>
      <Folded items={links} shown={SHOWN} noun="function">
        {#snippet children(link)}<LinkedRow {shown} {link} />{/snippet}
      </Folded>
    </Panel>
  {/if}
{/snippet}

{#snippet symbols(title: string, items: SymbolInfo[], total = items.length)}
  {#if total > 0}
    <Panel {title} count={total}>
      <Folded {items} shown={SHOWN} noun="symbol">
        {#snippet children(symbol)}<SymbolRow {symbol} href={hrefFrom(shown, atSymbol(symbol))} />{/snippet}
      </Folded>
    </Panel>
  {/if}
{/snippet}

<Resolved {answer} choose={atSymbol}>
  {#snippet children(context)}
    {const { symbol, totals, unresolved } = $derived(context)}
    {#key symbol.uid}
      <div class="stack">
        <header class="stack">
          <Signature {...context} href={hrefFrom(shown, atSymbol(symbol))} />
          <div class="cluster">
            {#if totals.callees > 0}
              <a class="button small" href={hrefOf({ view: 'flow', of: symbol.uid })}><Workflow /> Flow</a>
            {/if}
            <a class="button small" href={hrefOf({ view: 'impact', of: symbol.uid })}><Radar /> Impact</a>
            {#if totals.callers + totals.callees > 0}
              {const end = $derived(totals.callees > 0 ? 'of' : 'to')}
              <a class="button small" href={hrefOf({ view: 'trace', [end]: symbol.uid })}><Route /> Trace</a>
            {/if}
            <CopyContext {repo} focus={[symbol.uid]} iconOnly />
          </div>
        </header>
        {@render calls('Called by', context.callers, totals.callers)}
        {@render calls('Calls', context.callees, totals.callees)}
        {#if unresolved > 0}
          <p class="small muted">{count(unresolved, 'call')} in it could not be resolved.</p>
        {/if}
        {@render symbols(symbol.kind === 'method' ? 'Overrides' : 'Extends or implements', context.supertypes)}
        {@render symbols(symbol.kind === 'method' ? 'Overridden by' : 'Subtypes', context.subtypes, totals.subtypes)}
        {@render symbols('Members', context.members, totals.members)}
        {@render calls('Used by', context.references, totals.references)}
        {#if context.processes.length > 0}
          <Panel title="In flows" count={context.processes.length}>
            <Folded items={context.processes} shown={SHOWN} noun="flow">
              {#snippet children(flow)}<FlowRow {repo} {flow} />{/snippet}
            </Folded>
          </Panel>
        {/if}
        <ChangesWith {shown} symbol={symbol.uid} />
      </div>
    {/key}
  {/snippet}
</Resolved>

<style>
  header,
  p {
    padding: 0 8px;
  }

  header {
    gap: 10px;
    padding-top: 6px;
  }

  .cluster {
    --gap: 4px;
  }
</style>
