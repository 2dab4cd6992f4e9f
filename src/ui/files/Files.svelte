<script lang="ts">
  import Answered from '../shared/Answered.svelte';
  import { Answer } from '../state/answer.svelte';
  import FileTree from './FileTree.svelte';

  let { repo }: { repo: string } = $props();
  const listing = new Answer('list_files', () => ({ repo }));
</script>

<Answered answer={listing}>
  {#snippet children({ files })}
    {#key listing.asked?.repo}<FileTree paths={files.map((file) => file.path)} />{/key}
  {/snippet}
</Answered>
