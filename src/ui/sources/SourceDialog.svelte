<!-- @component Switches a repository's branch, or gets a failed update going again. -->
<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import type { Picked } from '../../engine/ports/source';
  import Dialog from '../shared/Dialog.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import type { Action } from '../state/action.svelte';
  import { NO_DETAIL, route } from '../state/route.svelte';
  import { closeDialog } from '../state/screen.svelte';
  import LocalButtons from './LocalButtons.svelte';
  import OtherWays from './OtherWays.svelte';
  import RefPicker from './RefPicker.svelte';
  import { WAYS_TO_HISTORY, waysPast } from './ways';

  let { repo, update }: { repo: RepoInfo; update: Action<[picked?: Picked]> } = $props();
  const { origin } = $derived(repo);
  const retry = () => update.run();

  function switchTo(ref: string | undefined) {
    closeDialog();
    route.go({ ...NO_DETAIL, ref, commit: undefined });
  }

  /** The wrong folder would replace this one's index. */
  function updateFrom(picked: Picked) {
    const name = picked.kind === 'directory' ? picked.handle.name : picked.kind === 'files' && picked.name;
    if (origin.kind === 'archive' ? !name : name === origin.name) return void update.run(picked);
    const wanted = origin.kind === 'archive' ? 'a newer archive of' : 'the folder';
    update.error = { message: `Choose ${wanted} ${origin.name}. Anything else can be added on the start page.` };
  }
</script>

<Dialog title={update.error ? `Update ${repo.name}` : `Branches and tags of ${repo.name}`} onclose={closeDialog}>
  <div class="content stack">
    {#if update.error}
      <ErrorNotice error={update.error} retry={origin.kind === 'git' ? retry : undefined} />
      {#if origin.kind === 'git'}
        <OtherWays {origin} ways={waysPast(update.error)} {retry} />
      {:else}
        <div class="cluster"><LocalButtons onpick={updateFrom} onerror={(error) => (update.error = error)} /></div>
      {/if}
    {:else}
      <RefPicker url={origin.location} onchoose={switchTo} />
      {#if repo.route === 'api'}
        <p>This copy came through the host's API, so it has no history. To get that:</p>
        <OtherWays {origin} ways={WAYS_TO_HISTORY} {retry} />
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  .content {
    font-size: 0.875rem;
    white-space: normal;
  }
</style>
