<script lang="ts">
  import type { AccessSettings } from '../../core/model/source';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';

  let { proxy, ondone }: { proxy: AccessSettings['proxy']; ondone: () => void } = $props();
  // By value, so that settings which are read again do not wipe what is being typed.
  const savedUrl = $derived(proxy?.url ?? '');
  const isAgreed = $derived(proxy?.sees_tokens ?? false);
  let url = $derived(savedUrl);
  /** The agreement was for one proxy, so it does not carry over to another. */
  let seesTokens = $derived(url === savedUrl && isAgreed);

  const save = new Action(async (event: SubmitEvent) => {
    event.preventDefault();
    await dowse.call('set_proxy', { url, sees_tokens: seesTokens });
    ondone();
  });
</script>

<form class="stack" onsubmit={save.run} autocapitalize="off" spellcheck="false">
  <div class="fields">
    <label class="field">
      Proxy address <input class="input" bind:value={url} required inputmode="url" placeholder="localhost:9999" />
    </label>
    <button class="button" disabled={save.pending}>Use the proxy</button>
  </div>
  <label class="small"><input type="checkbox" bind:checked={seesTokens} /> It may see my tokens and private code</label>
  <p class="muted small">To run one on this machine: <code>npx @isomorphic-git/cors-proxy run</code></p>
  <ErrorNotice error={save.error} />
</form>

<style>
  form {
    --gap: 6px;
  }
</style>
