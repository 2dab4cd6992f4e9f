<script lang="ts">
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';

  /** Without `url`, it asks for the host too. */
  let { url, ondone }: { url?: string; ondone: () => void } = $props();
  let host = $state('github.com');
  let token = $state('');
  let keep = $state(false);

  const save = new Action(async (event: SubmitEvent) => {
    event.preventDefault();
    await dowse.call('set_token', { url: url ?? host, token, keep });
    token = '';
    ondone();
  });
</script>

<form class="stack" onsubmit={save.run} autocapitalize="off" spellcheck="false">
  <div class="fields">
    {#if !url}
      <label class="field">Host <input class="input" bind:value={host} required /></label>
    {/if}
    <label class="field">
      Token
      <input
        class="input"
        type="password"
        bind:value={token}
        required
        autocomplete="off"
        {@attach (input) => void (url && input.focus())}
      />
    </label>
    <button class="button" disabled={save.pending}>Use the token</button>
  </div>
  <label class="small"><input type="checkbox" bind:checked={keep} /> Keep it in this browser after I leave</label>
  <p class="muted small">
    It goes only to {url ? new URL(url).host : 'its host'}. It needs to read and no more: “Contents” on GitHub,
    <code>read_api</code> and <code>read_repository</code> on GitLab.
  </p>
  <ErrorNotice error={save.error} />
</form>

<style>
  form {
    --gap: 6px;
  }
</style>
