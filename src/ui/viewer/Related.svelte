<script lang="ts">
  import ChangesWith from '../history/ChangesWith.svelte';
  import Answered from '../shared/Answered.svelte';
  import FilePath from '../shared/FilePath.svelte';
  import Panel from '../shared/Panel.svelte';
  import { Answer } from '../state/answer.svelte';
  import { atFile } from '../state/places';
  import { hrefFrom, type Shown } from './shown';

  let { shown }: { shown: Shown } = $props();
  const related = new Answer('related_files', () => ({ repo: shown.repo.repo, query: shown.path, limit: 12 }));
</script>

<ChangesWith {shown} />
<Panel title="Files on the same subject">
  <Answered answer={related}>
    {#snippet children({ nodes })}
      {#each nodes.filter((node) => node.path !== shown.path) as node (node.path)}
        <a class="row" href={hrefFrom(shown, atFile(node.path))}><FilePath path={node.path} /></a>
      {:else}
        <p class="row muted">None found.</p>
      {/each}
    {/snippet}
  </Answered>
</Panel>
