<!-- @component Shows an answer about a symbol, or asks which one is meant when several have that name. -->
<script lang="ts" generics="T extends object">
  import type { Snippet } from 'svelte';
  import type { Ambiguous } from '../../core/model/graph-results';
  import type { SymbolInfo } from '../../core/model/results';
  import type { Link } from '../link/format';
  import Answered from '../shared/Answered.svelte';
  import Panel from '../shared/Panel.svelte';
  import type { Failure } from '../state/engine';
  import { route } from '../state/route.svelte';
  import SymbolRow from './SymbolRow.svelte';

  interface Props {
    answer: { value: T | undefined; error: Failure | undefined; pending: boolean };
    choose: (symbol: SymbolInfo) => Link;
    children: Snippet<[value: Exclude<T, Ambiguous>]>;
  }

  let { answer, choose, children: resolved }: Props = $props();
</script>

<Answered {answer}>
  {#snippet children(value)}
    {#if 'candidates' in value}
      {const { candidates, total_count } = $derived(value as unknown as Ambiguous)}
      <Panel title="Which one do you mean?" count={total_count}>
        {#each candidates as symbol (symbol.uid)}
          <SymbolRow {symbol} href={route.href(choose(symbol))} aside="{symbol.path}:{symbol.line}" />
        {/each}
      </Panel>
    {:else}
      {@render resolved(value as Exclude<T, Ambiguous>)}
    {/if}
  {/snippet}
</Answered>
