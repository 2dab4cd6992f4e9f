<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import prettyBytes from 'pretty-bytes';
  import type { RepoInfo } from '../../core/model/results';
  import FlowRow from '../flows/FlowRow.svelte';
  import Answered from '../shared/Answered.svelte';
  import Folded from '../shared/Folded.svelte';
  import Panel from '../shared/Panel.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import { atView, type View } from '../state/places';
  import { route } from '../state/route.svelte';
  import ViewFrame from '../workspace/ViewFrame.svelte';
  import Languages from './Languages.svelte';
  import ModuleCard from './ModuleCard.svelte';
  import ModuleMap from './ModuleMap.svelte';

  let { repo, view }: { repo: RepoInfo; view: View } = $props();
  const map = new Answer('map', () => ({ repo: repo.repo, module: view.of }));
  const trail = $derived(map.value?.trail ?? []);
  const here = $derived(trail.at(-1));
</script>

<ViewFrame icon={MapIcon} title="Overview" subject={here?.id}>
  <header>
    {#if here}
      <nav class="small muted" aria-label="Enclosing modules">
        {#each [{ id: undefined, name: repo.name }, ...trail.slice(0, -1)] as { id, name } (id)}
          <a href={route.href(atView({ view: 'overview', of: id }))}>{name}</a> /&nbsp;
        {/each}
      </nav>
    {/if}
    <h3>{here?.name ?? repo.name}</h3>
    {#if !here}<p class="muted">{count(repo.files, 'file')} · {prettyBytes(repo.bytes)} of text</p>{/if}
  </header>
  <Answered answer={map}>
    {#snippet children({ languages, modules, links, processes })}
      {#key here?.id}
        {#if !here}<div><Languages {languages} /></div>{/if}
        {#if links.length > 0}<ModuleMap {modules} {links} />{/if}
        {#if processes.length > 0}
          <Panel title="Entry points">
            <div class="grid">
              <Folded items={processes} shown={8} noun="entry point">
                {#snippet children(flow)}<FlowRow repo={repo.repo} {flow} />{/snippet}
              </Folded>
            </div>
          </Panel>
        {/if}
        {#if modules.length > 0}
          <Panel title={here ? 'Parts' : 'Modules'} count={modules.length}>
            <div class="grid cards">
              {#each modules as module (module.id)}<ModuleCard {module} {modules} {links} />{/each}
            </div>
          </Panel>
        {:else}
          <p class="muted">There is no code here in a language that Dowse parses, so there are no modules to show.</p>
        {/if}
      {/key}
    {/snippet}
  </Answered>
</ViewFrame>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: 0 16px;
    font-size: 0.8125rem;
  }

  .cards {
    gap: 12px;
    margin-top: 4px;
  }
</style>
