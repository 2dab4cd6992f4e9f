<script lang="ts">
  import type { ReferenceInfo } from '../../core/model/graph-results';
  import { groupBy } from '../../core/model/lists';
  import { painted } from '../code/painted';
  import { runsOf } from '../code/pieces';
  import FilePath from '../shared/FilePath.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import { atFile, atSymbol } from '../state/places';
  import { hrefFrom, type Shown } from '../viewer/shown';
  import Evidence from './Evidence.svelte';
  import Resolved from './Resolved.svelte';
  import SymbolRow from './SymbolRow.svelte';

  const PAGE = 200;
  const MOST = 1000;
  /** So many characters before the name fit the narrow panel. */
  const LEAD_IN = 16;

  let { shown, symbol }: { shown: Shown; symbol: string } = $props();
  let limit = $derived((void symbol, PAGE));
  const answer = new Answer('references', () => ({ repo: shown.repo.repo, symbol, limit }));

  function excerptOf(reference: ReferenceInfo, name: string) {
    const whole = reference.text.trim();
    const cut = whole.indexOf(name) - LEAD_IN;
    const text = cut > 0 ? `…${whole.slice(cut + 1)}` : whole;
    const start = text.indexOf(name);
    const marks = start < 0 ? [] : [{ from: start, to: start + name.length }];
    return runsOf(text, { from: 0, to: text.length }, [], marks);
  }
</script>

<Resolved {answer} choose={atSymbol}>
  {#snippet children({ symbol: defined, references, total_count })}
    <SymbolRow symbol={defined} href={hrefFrom(shown, atSymbol(defined))} />
    <p class="small muted" role="status">{count(total_count, 'reference')}</p>
    {#each groupBy(references, (reference) => reference.path) as [path, inFile] (path)}
      <h2 class="row"><FilePath {path} /></h2>
      {#each inFile as reference, index (index)}
        <a
          class="row"
          href={hrefFrom(shown, { ...atFile(path, reference.line), symbol })}
          title="In {reference.from.qualified_name}"
          aria-current={shown.path === path && shown.lines?.start === reference.line}
        >
          <span class="line small muted">{reference.line}</span>
          <code class="truncate" {@attach painted(excerptOf(reference, defined.name))}></code>
          <Evidence evidence={reference.evidence} />
        </a>
      {/each}
    {/each}
    {#if references.length < total_count && limit < MOST}
      <button class="button small" onclick={() => (limit += PAGE)}>Show more</button>
    {:else if references.length < total_count}
      <p class="small muted">The first {count(references.length, 'reference')} are listed.</p>
    {/if}
  {/snippet}
</Resolved>

<style>
  p {
    padding: 0 8px;
  }

  h2 {
    margin-top: 6px;
    font: inherit;
  }

  a {
    min-height: 24px;
  }

  .line {
    flex: none;
    min-width: 28px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
