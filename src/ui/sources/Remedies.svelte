<!-- @component What can be done about an opening that has failed, or that is on a slow route. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import type { Origin } from '../../core/model/source';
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
  const origin = $derived(ways.length > 0 && 'url' in request ? likelyOrigin(request.url, request.ref) : undefined);

  /** Only the host knows where the branch ends in `/tree/main/src`, but it is nearly always at the first slash. */
  function likelyOrigin(url: string, ref?: string): Origin {
    const origin = originOf(url, { ref });
    if (origin.kind !== 'git') return origin;
    const isExact = ref ?? parsePasted(url).branch ?? origin.ref?.startsWith('refs/');
    return isExact ? origin : { ...origin, ref: origin.ref?.split('/')[0] };
  }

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
{:else if origin?.kind === 'git'}
  <OtherWays {origin} {ways} {retry} />
{/if}
