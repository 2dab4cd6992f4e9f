<script lang="ts">
  import { shortPath } from '../../core/text/paths';
  import type { Snippet } from 'svelte';
  import type { SymbolInfo } from '../../core/model/results';
  import Kind from '../shared/Kind.svelte';

  interface Props {
    symbol: SymbolInfo;
    href: string;
    /** In place of the symbol's file and line. */
    aside?: string;
    current?: boolean;
    children?: Snippet;
  }

  let { symbol, href, aside, current = false, children }: Props = $props();
</script>

<a class="row" {href} title="{symbol.qualified_name} in {symbol.path}" aria-current={current} data-stop>
  <Kind kind={symbol.kind} />
  <span class="truncate">{symbol.qualified_name}</span>
  {@render children?.()}
  <span class="aside">{aside ?? `${shortPath(symbol.path)}:${symbol.line}`}</span>
</a>
