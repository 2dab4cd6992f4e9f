<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import Share from '../link/Share.svelte';
  import SearchBox from '../search/SearchBox.svelte';
  import { Search } from '../search/search.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import Logo from '../shared/Logo.svelte';
  import { Preference } from '../state/preference.svelte';
  import { NO_DETAIL, route, START } from '../state/route.svelte';
  import { dialogs, wide } from '../state/screen.svelte';
  import AppMenu from './AppMenu.svelte';
  import Detail from './Detail.svelte';
  import { onShortcut } from './keys';
  import ListPane from './ListPane.svelte';
  import RepoSwitcher from './RepoSwitcher.svelte';
  import Splitter from './Splitter.svelte';
  import StatusBar from './StatusBar.svelte';

  let { repo }: { repo: RepoInfo } = $props();
  let box: SearchBox;
  const search = new Search(() => repo.repo);
  const listShare = new Preference('list-share', 40);
  const hasDetail = $derived(Boolean(route.link.file ?? route.link.flow ?? route.link.view));

  const onkeydown = onShortcut({
    '/': () => box.focus({ select: true }),
    t: () => (dialogs.open = 'jump-file'),
    'Mod+k': () => (dialogs.open = 'jump-file'),
    s: () => (dialogs.open = 'jump-symbol'),
    Escape() {
      if (hasDetail) route.go(NO_DETAIL);
      box.focus();
    },
  });
</script>

<svelte:window {onkeydown} />

<header>
  <a class="home" href={START} aria-label="Dowse: start page"><Logo /></a>
  <h1 class="visually-hidden">{repo.name}</h1>
  <RepoSwitcher {repo} />
  <div class="search"><SearchBox bind:this={box} {search} /></div>
  <div class="actions">
    <Share {repo} />
    <AppMenu />
  </div>
</header>

<main>
  <!-- On a phone the list stays laid out under the file, so that Back returns to the same place in it. -->
  <div class="list" inert={hasDetail && !wide.current} style:--share="{listShare.value}%">
    <ListPane {repo} {search} />
  </div>
  {#if wide.current}
    <Splitter bind:share={listShare.value} />
  {/if}
  {#if wide.current || hasDetail}
    <div class="detail"><Detail {repo} {search} /></div>
  {/if}
</main>

<StatusBar {repo} />

{#if dialogs.open === 'coverage'}
  <Lazy load={() => import('./Coverage.svelte')} props={{ repo }} />
{:else if dialogs.open === 'jump-file' || dialogs.open === 'jump-symbol'}
  <Lazy load={() => import('../files/JumpPalette.svelte')} props={{ repo: repo.repo }} />
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: auto fit-content(280px) minmax(0, 820px) 1fr;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .home {
    display: flex;
    border-radius: 7px;
    outline-offset: 2px;
  }

  .actions {
    display: flex;
    justify-content: end;
    gap: 2px;
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .list,
  .detail {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .list {
    width: var(--share);
  }

  .detail {
    flex: 1;
    background: var(--surface);
  }

  @media (width < 900px) {
    header {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }

    .search {
      grid-area: 2 / 1 / auto / -1;
    }

    .list {
      width: 100%;
    }

    .list[inert] {
      visibility: hidden;
    }

    .detail {
      position: absolute;
      inset: 0;
    }
  }
</style>
