<!-- @component What can be done about an opening that has failed, or that is on a slow route. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import { parsePasted } from '../../core/source/pasted';
  import { originOf } from '../../core/source/url';
  import type { Failure } from '../state/engine';
  import { opening, type OpenRequest } from '../state/opening.svelte';
  import OtherWays from './OtherWays.svelte';
  import { QUICKER_WAYS, waysPast } from './ways';

  const MOST_FOLDERS = 60;

  let { request, error }: { request: OpenRequest; error?: Failure } = $props();
  const ways = $derived(error ? waysPast(error) : QUICKER_WAYS);
  const folders = $derived((error?.details?.folders ?? []) as string[]);
  const origin = $derived(ways.length > 0 && 'url' in request && originOf(request.url, { ref: request.ref }));

  /** A credential in the address is in the keyring by now, and would replace one that was given since. */
  function retry() {
    if (!('url' in request)) return;
    const { url, branch } = parsePasted(request.url);
    void opening.open({ ...request, url: url.href, ref: request.ref ?? branch });
  }
</script>

{#if folders.length > 0}
  <section class="cluster" aria-label="Sub-folders">
    {#each folders.slice(0, MOST_FOLDERS) as root (root)}
      <button class="chip" onclick={() => opening.open({ ...request, root })}><Folder /> {root}</button>
    {/each}
    {#if folders.length > MOST_FOLDERS}<span class="muted small">Or name another under Options.</span>{/if}
  </section>
{:else if origin && origin.kind === 'git'}
  <OtherWays {origin} {ways} {retry} />
{/if}
