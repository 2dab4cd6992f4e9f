<!-- @component The page for a link whose repository is not stored. It fetches nothing from a host until asked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../core/model/errors';
  import Page from '../home/Page.svelte';
  import Breakable from '../shared/Breakable.svelte';
  import Notice from '../shared/Notice.svelte';
  import { shortCommit } from '../shared/text';
  import LocalButtons from '../sources/LocalButtons.svelte';
  import OpeningState from '../sources/OpeningState.svelte';
  import { opening } from '../state/opening.svelte';
  import { repos } from '../state/repos.svelte';
  import { route, START } from '../state/route.svelte';
  import { copiesOf, originOfLink, sourceOf } from './source';

  const link = $derived(route.link);
  const copies = $derived(copiesOf(link, repos.list ?? []));

  const { origin, problem } = $derived.by(() => {
    try {
      return { origin: link.local ? undefined : originOfLink(link), problem: undefined };
    } catch (error) {
      return { origin: undefined, problem: messageOf(error) };
    }
  });

  const facts = $derived({
    From: origin?.kind === 'git' ? origin.location : undefined,
    Commit: link.commit && shortCommit(link.commit),
    'Branch or tag': link.commit ? undefined : origin?.ref,
    Folder: origin?.root ?? link.root,
    Only: link.include?.join(', '),
    Without: link.exclude?.join(', '),
    Search: link.q,
    File: link.file,
  });

  function download() {
    const { location, ref, root, include, exclude } = origin!;
    void opening.open({ url: location, ref, root, include, exclude });
  }

  // The example comes from this site, so there is nothing to agree to.
  const isExample = $derived(origin?.kind === 'example');
  $effect(() => {
    if (isExample) untrack(download);
  });
</script>

<Page>
  <div class="card stack">
    {#if problem}
      <h1>This link is damaged</h1>
      <Notice tone="error">{problem}</Notice>
    {:else if origin}
      <h1>Open {origin.name}?</h1>
      {#if origin.kind === 'git'}
        <p class="muted">
          This repository is not in your browser yet. Dowse will download its files from
          <strong>{new URL(origin.location).host}</strong> and index them on this device.
        </p>
      {/if}
    {:else}
      <h1>This link needs “{link.repo}”</h1>
      <p class="muted">It was made from a local folder or archive. Choose your copy of it, and the link will go on.</p>
    {/if}

    <dl>
      {#each Object.entries(facts).filter(([, value]) => value) as [name, value] (name)}
        <dt class="muted">{name}</dt>
        <dd class="mono"><Breakable text={value!} /></dd>
      {/each}
    </dl>

    <div class="cluster" hidden={opening.pending}>
      {#if origin}
        <button class="button primary" onclick={download} {@attach (button) => button.focus()}>
          Download and open
        </button>
      {:else if !problem}
        <LocalButtons
          primary
          onpick={(picked) => opening.open({ picked, root: link.root, include: link.include, exclude: link.exclude })}
          onerror={opening.fail}
        />
      {/if}
      {#each copies as copy (copy.repo)}
        <a class="button" href={route.href(sourceOf(copy))}>
          Use my copy
          <span class="mono muted">{copy.origin.root} {copy.origin.ref ?? shortCommit(copy.commit ?? '')}</span>
        </a>
      {/each}
      <a class="button quiet" href={START}>Go to the start</a>
    </div>
    <OpeningState />
  </div>
</Page>

<style>
  .card {
    --gap: 16px;
    margin-top: 10dvh;
    padding: 24px;
  }

  .cluster {
    --gap: 8px;
  }

  h1 {
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--text);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 4px 16px;
  }

  dl:empty {
    display: none;
  }

  dd {
    max-height: 6em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
