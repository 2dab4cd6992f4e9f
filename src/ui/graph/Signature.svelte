<script lang="ts">
  import { withoutMarkup } from '../../core/text/markup';
  import type { SymbolInfo } from '../../core/model/results';
  import { painted } from '../code/painted';
  import { runsOf } from '../code/pieces';
  import { snippetColours } from '../code/snippet-colours';
  import Breakable from '../shared/Breakable.svelte';
  import Kind from '../shared/Kind.svelte';

  interface Props {
    symbol: SymbolInfo;
    signature: string;
    summary: string;
    /** Of the definition. */
    href: string;
  }

  /** A longer one would push the callers out of sight. */
  const LONG_SIGNATURE = 160;

  let { symbol, signature, summary, href }: Props = $props();
  const long = $derived(signature.length > LONG_SIGNATURE);
  const runs = $derived(
    runsOf(signature, { from: 0, to: signature.length }, snippetColours(symbol.path, signature), []),
  );
</script>

<div class="signature">
  <a {href} title="Go to the definition">
    <Kind kind={symbol.kind} />
    <strong>{symbol.qualified_name}</strong>
    <span class="small muted"><Breakable text="{symbol.path}:{symbol.line}" /></span>
  </a>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls) -->
  <pre tabindex={long ? 0 : undefined} class={{ long }} {@attach painted(runs)}></pre>
  {#if summary}<p class="muted">{withoutMarkup(summary)}</p>{/if}
</div>

<style>
  .signature {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 8px;
    color: inherit;
    text-decoration: none;
  }

  a span {
    grid-column: 2;
  }

  a:hover span {
    text-decoration: underline;
  }

  strong {
    font-weight: 600;
  }

  pre {
    padding: 6px 8px;
    border-radius: 6px;
    background: var(--page);
    white-space: pre-wrap;
    tab-size: 2;
  }

  .long {
    max-height: 9.5em;
    overflow-y: auto;
  }
</style>
