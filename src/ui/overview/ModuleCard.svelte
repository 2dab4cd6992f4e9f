<script lang="ts">
  import type { MapAnswer, ModuleInfo } from '../../core/model/graph-results';
  import { count } from '../shared/text';
  import { atSymbol } from '../state/places';
  import { route } from '../state/route.svelte';
  import { moduleHref } from './places';

  const MOST_SYMBOLS = 4;
  const MOST_USED = 3;

  let { module, modules, links }: { module: ModuleInfo } & Pick<MapAnswer, 'modules' | 'links'> = $props();

  const used = $derived.by(() => {
    const outgoing = links.filter((link) => link.from === module.id);
    outgoing.sort((first, second) => second.weight - first.weight);
    return outgoing.slice(0, MOST_USED).flatMap((link) => modules.find(({ id }) => id === link.to)?.name ?? []);
  });
</script>

<div class="card stack">
  <div>
    <a class="name" href={moduleHref(module)} data-stop>{module.name}</a>
    <p class="small muted">
      {module.path ? '' : `${count(module.files, 'file')} · `}{count(module.size, 'definition')}
    </p>
    {#if used.length > 0}<p class="small muted">Uses {used.join(' · ')}</p>{/if}
  </div>
  <div class="cluster">
    {#each module.key_symbols.slice(0, MOST_SYMBOLS) as symbol (symbol.uid)}
      <a class="chip" href={route.href(atSymbol(symbol))}><span class="truncate">{symbol.qualified_name}</span></a>
    {/each}
  </div>
</div>

<style>
  .card {
    --gap: 6px;
    padding: 10px 12px 12px;
    overflow-wrap: anywhere;
  }

  .name {
    font-size: 0.875rem;
    font-weight: 600;
  }

  .name:not(:hover) {
    text-decoration: none;
  }

  .chip {
    max-width: 100%;
  }
</style>
