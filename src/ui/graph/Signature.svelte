<script lang="ts">
  import type { SymbolInfo } from '../../core/model/results';
  import { painted } from '../code/painted';
  import { runsOf } from '../code/pieces';
  import { snippetColours } from '../code/snippet-colours';
  import Kind from '../shared/Kind.svelte';

  interface Props {
    symbol: SymbolInfo;
    signature: string;
    summary: string;
    /** Of the definition. */
    href: string;
  }

  let { symbol, signature, summary, href }: Props = $props();
  const runs = $derived(
    runsOf(signature, { from: 0, to: signature.length }, snippetColours(symbol.path, signature), []),
  );
</script>

<div class="signature">
  <a {href} title="Go to the definition">
    <Kind kind={symbol.kind} />
    <strong>{symbol.qualified_name}</strong>
    <span class="small muted">{symbol.path}:{symbol.line}</span>
  </a>
  <pre {@attach painted(runs)}></pre>
  {#if summary}<p class="muted">{summary}</p>{/if}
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
</style>
