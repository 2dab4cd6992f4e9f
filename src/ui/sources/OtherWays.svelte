<!-- @component The other routes to a repository on a host. Each calls `retry` once it is set. -->
<script lang="ts">
  import type { Origin } from '../../core/model/source';
  import { PUBLIC_PROXY, zipUrl } from '../../core/source/hosts';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { Action } from '../state/action.svelte';
  import { Answer } from '../state/answer.svelte';
  import { dowse } from '../state/engine';
  import ProxyForm from './ProxyForm.svelte';
  import type { Way } from './ways';
  import TokenForm from './TokenForm.svelte';

  let { origin, ways, retry }: { origin: Origin; ways: Way[]; retry: () => void } = $props();
  let form: 'token' | 'own-proxy' | undefined = $state();
  const settings = new Answer('access_settings', () => ({}));

  const url = $derived(origin.location);
  const zip = $derived(zipUrl(origin));
  const hasToken = $derived(settings.value?.tokens.some(({ host }) => host === new URL(url).origin));
  const usesPublicProxy = $derived(settings.value?.public_proxy.includes(url));

  function done() {
    form = undefined;
    settings.refresh();
    retry();
  }

  const change = new Action((call: () => Promise<unknown>) => call().then(done));
  const usePublicProxy = (use: boolean) => dowse.call('use_public_proxy', { url, use });
  const dropProxy = () => (usesPublicProxy ? usePublicProxy(false) : dowse.call('set_proxy', { url: '' }));
</script>

{#snippet opener(name: NonNullable<typeof form>, title: string)}
  <button class="button" aria-expanded={form === name} onclick={() => (form = form === name ? undefined : name)}>
    {title}
  </button>
{/snippet}

{#if settings.value}
  <section aria-label="Other ways in">
    {#if ways.includes('no-proxy') && (usesPublicProxy || settings.value.proxy)}
      <button class="button" onclick={() => change.run(dropProxy)}>Drop the proxy</button>
      <p>Stops using it, and tries the host itself.</p>
    {/if}
    {#if ways.includes('token')}
      {@render opener('token', hasToken ? 'Change the token' : 'Add a token')}
      <p>Opens private repositories, and raises the host's limits.</p>
      {#if form === 'token'}<div class="form card"><TokenForm {url} ondone={done} /></div>{/if}
    {/if}
    {#if ways.includes('zip') && zip}
      <a class="button" href={zip} target="_blank" rel="noreferrer">Download the ZIP</a>
      <p>Then drop it on the start page. It brings no history.</p>
    {/if}
    {#if ways.includes('public-proxy') && url.startsWith('https:') && !usesPublicProxy}
      <button class="button" onclick={() => change.run(() => usePublicProxy(true))}>Use the public proxy</button>
      <p>
        For public repositories only. {new URL(PUBLIC_PROXY).host}, a third party, will see this repository's address
        and code and your IP address, but no token and no search.
      </p>
    {/if}
    {#if ways.includes('own-proxy')}
      {@render opener('own-proxy', 'Use my own proxy')}
      <p>A full clone with history. Private repositories too, if you let it see your token.</p>
      {#if form === 'own-proxy'}<div class="form card">
          <ProxyForm proxy={settings.value.proxy} ondone={done} />
        </div>{/if}
    {/if}
  </section>
  <ErrorNotice error={change.error} />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 8px 12px;
  }

  p {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .form {
    grid-column: 1 / -1;
    padding: 12px;
  }

  @media (width < 500px) {
    section {
      grid-template-columns: 1fr;
      gap: 4px;
    }

    p {
      margin-bottom: 8px;
    }
  }
</style>
