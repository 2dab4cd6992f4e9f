<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { Action } from '../state/action.svelte';
  import { Answer } from '../state/answer.svelte';
  import { dowse } from '../state/engine';
  import { closeDialog } from '../state/screen.svelte';
  import ProxyForm from './ProxyForm.svelte';
  import TokenForm from './TokenForm.svelte';

  const settings = new Answer('access_settings', () => ({}));
  const change = new Action((call: () => Promise<unknown>) => call().finally(settings.refresh));
</script>

{#snippet entry(name: string, remark: string, remove: () => Promise<unknown>)}
  <div class="row">
    <span class="truncate">{name}</span>
    <span class="aside">{remark}</span>
    <button class="button quiet small" aria-label="Remove {name}" onclick={() => change.run(remove)}>Remove</button>
  </div>
{/snippet}

<Dialog title="Tokens and proxy" onclose={closeDialog}>
  <ErrorNotice error={settings.error ?? change.error} />
  {#if settings.value}
    {@const { tokens, proxy, site_proxy, public_proxy, unfinished } = settings.value}
    <section class="stack">
      <h3>Tokens</h3>
      <p class="muted small">A token opens private repositories, and makes GitHub much quicker.</p>
      {#each tokens as { host, kept } (host)}
        {@render entry(host, kept ? 'kept in this browser' : 'until you leave', () =>
          dowse.call('set_token', { url: host, token: '' }),
        )}
      {/each}
      <TokenForm ondone={settings.refresh} />
    </section>

    <section class="stack">
      <h3>Proxy</h3>
      <p class="muted small">
        A proxy gives a full clone, with history, from a host that allows none from a browser. It sees the code.
        {#if site_proxy}Unless you set one, repositories that need no token go through this site's, {site_proxy}.{/if}
      </p>
      {#if proxy}
        {@render entry(proxy.url, proxy.sees_tokens ? 'sees tokens' : 'sees no token', () =>
          dowse.call('set_proxy', { url: '' }),
        )}
      {/if}
      {#each public_proxy as url (url)}
        {@render entry(url, 'through the public proxy', () => dowse.call('use_public_proxy', { url, use: false }))}
      {/each}
      <ProxyForm {proxy} ondone={settings.refresh} />
    </section>

    {#if unfinished.length > 0}
      <section class="stack">
        <h3>Unfinished downloads</h3>
        {#each unfinished as url (url)}
          {@render entry(url, 'kept for the next try', () => dowse.call('discard_download', { url }))}
        {/each}
      </section>
    {/if}
  {/if}
</Dialog>

<style>
  section {
    --gap: 8px;
  }

  section + section {
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }

  h3 {
    font-size: 0.875rem;
  }

  .row {
    background: var(--hover);
  }
</style>
