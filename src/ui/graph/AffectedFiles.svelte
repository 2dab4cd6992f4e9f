<script lang="ts">
  import type { Affected, Relationship } from '../../core/model/graph-results';
  import { groupBy } from '../../core/model/lists';
  import FilePath from '../shared/FilePath.svelte';
  import Folded from '../shared/Folded.svelte';
  import { atFile } from '../state/places';
  import { route } from '../state/route.svelte';
  import SymbolRow from './SymbolRow.svelte';

  const VERBS: Record<Relationship, string> = {
    calls: 'calls',
    imports: 'imports',
    uses: 'uses',
    extends: 'extends',
    cochange: 'often changes with',
  };

  let { affected }: { affected: Affected[] } = $props();
  const reasonOf = ({ relationship, via }: Affected) => `${VERBS[relationship]} ${via ?? 'it'}`;
</script>

<div class="card">
  <Folded items={[...groupBy(affected, (each) => each.path)]} shown={8} noun="file">
    {#snippet children([path, places])}
      {const whole = $derived(places.find((place) => !place.symbol))}
      <a class="row" href={route.href(atFile(path, whole?.line))} data-stop>
        <FilePath {path} />
        {#if whole}<span class="aside">{reasonOf(whole)}</span>{/if}
      </a>
      <div class="symbols">
        <Folded items={places.filter((place) => place.symbol)} shown={4} noun="symbol">
          {#snippet children(place)}
            {const line = $derived(place.line ?? place.symbol!.line)}
            <SymbolRow
              symbol={place.symbol!}
              href={route.href(atFile(path, line))}
              aside={reasonOf(place)}
              current={route.link.file === path && route.link.lines?.start === line}
            />
          {/snippet}
        </Folded>
      </div>
    {/snippet}
  </Folded>
</div>

<style>
  .card {
    padding: 4px;
    font-size: 0.8125rem;
  }

  .symbols {
    margin-left: 12px;
  }
</style>
