<script lang="ts">
  import { shortPath } from '../core/text/paths';
  import Home from './home/Home.svelte';
  import LinkProblems from './link/LinkProblems.svelte';
  import { findStored, sourceOf } from './link/source';
  import Lazy from './shared/Lazy.svelte';
  import { askForAttention } from './state/attention';
  import { repos } from './state/repos.svelte';
  import { route } from './state/route.svelte';
  import { dialogs, theme } from './state/screen.svelte';
  import { Settled } from './state/settled.svelte';
  import Notices from './storage/Notices.svelte';
  import { onShortcut } from './workspace/keys';
  import Workspace from './workspace/Workspace.svelte';

  /** A new title has the browser redraw its own window, which would compete with each keystroke. */
  const TITLE_DELAY = 200;

  const repo = $derived(route.link.repo ? findStored(route.link, repos.list ?? []) : undefined);
  const query = new Settled(() => route.link.q, TITLE_DELAY);
  const subject = $derived(route.link.file ? shortPath(route.link.file) : query.value?.slice(0, 60));

  let hasArrived = false;

  // A query alone, as the address bar sends it, searches whatever is stored. A published site opens on its search box.
  $effect.pre(() => {
    if (!repos.list) return;
    const published = hasArrived ? undefined : repos.list.find(({ origin }) => origin.kind === 'site');
    const first = route.link.q ? repos.list[0] : published;
    hasArrived = true;
    if (route.link.repo || !first) return;
    route.replace({ ...sourceOf(first), scope: repos.list.length > 1 ? 'all' : undefined });
  });

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

<svelte:head>
  <title>{[subject, repo?.name, 'Dowse'].filter(Boolean).join(' · ')}</title>
</svelte:head>

<svelte:window
  onkeydowncapture={askForAttention}
  oninputcapture={askForAttention}
  onpointerdowncapture={askForAttention}
  onkeydown={onShortcut({ '?': () => (dialogs.open = 'help') })}
/>

<div class="app">
  <LinkProblems />
  <Notices {repo} />
  {#if repo}
    <Workspace {repo} />
  {:else if !route.link.repo || repos.error}
    <Home />
  {:else if repos.list}
    <Lazy load={() => import('./link/Arrival.svelte')} props={{}} />
  {/if}
  {#if dialogs.open === 'help'}
    <Lazy load={() => import('./workspace/Help.svelte')} props={{}} />
  {:else if dialogs.open === 'access'}
    <Lazy load={() => import('./sources/Access.svelte')} props={{}} />
  {:else if dialogs.open === 'agents'}
    <Lazy load={() => import('./agents/Agents.svelte')} props={{}} />
  {:else if dialogs.open === 'storage'}
    <Lazy load={() => import('./storage/Storage.svelte')} props={{}} />
  {:else if dialogs.open === 'publish'}
    <Lazy load={() => import('./publish/Publish.svelte')} props={{}} />
  {:else if dialogs.open === 'deep'}
    <Lazy load={() => import('./deep/DeepModel.svelte')} props={{}} />
  {/if}
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
</style>
