<!-- @component A caller or a callee. Its name leads to its definition, and each line number to a call. -->
<script lang="ts">
  import { shortPath } from '../../core/text/paths';
  import type { LinkedSymbol } from '../../core/model/graph-results';
  import Kind from '../shared/Kind.svelte';
  import { atFile, atSymbol } from '../state/places';
  import { hrefFrom, type Shown } from '../viewer/shown';
  import Evidence from './Evidence.svelte';

  const MOST_LINES = 3;

  let { shown, link }: { shown: Shown; link: LinkedSymbol } = $props();
  const { path } = $derived(link.site);
</script>

<div class="row">
  <Kind kind={link.kind} />
  <a class="name truncate" href={hrefFrom(shown, atSymbol(link))} title="{link.qualified_name} in {link.path}">
    {link.qualified_name}
  </a>
  <Evidence evidence={link.evidence} />
  {#if link.is_test}<span class="tag">test</span>{/if}
  <span class="aside">{path === shown.path ? '' : shortPath(path)}</span>
  {#each link.lines.slice(0, MOST_LINES) as line (line)}
    <a
      class="line small"
      href={hrefFrom(shown, { ...atFile(path, line), symbol: shown.symbol })}
      title="Show {path}:{line}"
      aria-current={shown.path === path && shown.lines?.start === line}
    >
      {line}
    </a>
  {/each}
</div>

<style>
  .row {
    gap: 6px;
  }

  .row .aside {
    flex-basis: 0;
    min-width: 0;
  }

  .name {
    color: inherit;
  }

  a {
    line-height: 24px;
  }

  a:not(:hover) {
    text-decoration: none;
  }

  .line {
    flex: none;
    min-width: 24px;
    border-radius: 4px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .line[aria-current='true'] {
    background: var(--accent-soft);
  }
</style>
