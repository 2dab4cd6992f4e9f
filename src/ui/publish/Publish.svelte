<script lang="ts">
  import { findStored } from '../link/source';
  import Dialog from '../shared/Dialog.svelte';
  import { download } from '../shared/download';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import RepoName from '../shared/RepoName.svelte';
  import { Action } from '../state/action.svelte';
  import { repos } from '../state/repos.svelte';
  import { route } from '../state/route.svelte';
  import { closeDialog } from '../state/screen.svelte';
  import { siteZip } from './site-zip';

  const list = $derived(repos.list ?? []);
  const shown = findStored(route.link, repos.list ?? []);
  let chosen = $state(shown ? [shown.repo] : []);

  const save = new Action(async () => download(await siteZip([...chosen])));
</script>

<Dialog title="Publish a site" onclose={closeDialog}>
  <p class="muted">
    A ZIP of this app with a ready index. Unpack it on any static host, and visitors search without cloning. Whoever can
    open the site can read all of its code and the subjects of its commits. Of a git folder, only the last commit goes
    in.
  </p>
  <div class="stack" role="group" aria-label="Repositories">
    {#each list as info (info.repo)}
      <label class="cluster">
        <input type="checkbox" value={info.repo} bind:group={chosen} /><RepoName repo={info} />
      </label>
    {:else}
      <p>Add a repository first.</p>
    {/each}
  </div>
  <div class="cluster">
    <button class="button primary" disabled={save.pending || chosen.length === 0} onclick={() => save.run()}>
      {save.pending ? 'Writing the site…' : 'Download the site'}
    </button>
  </div>
  <ErrorNotice error={save.error} />
</Dialog>
