<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import { Flows } from '../flows/flows.svelte';
  import Share from '../link/Share.svelte';
  import { rehearseSearch } from '../search/rehearse.svelte';
  import SearchBox from '../search/SearchBox.svelte';
  import { Search } from '../search/search.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import Logo from '../shared/Logo.svelte';
  import { oneBack } from '../state/places';
  import { route, START } from '../state/route.svelte';
  import { dialogs, wide } from '../state/screen.svelte';
  import AppMenu from './AppMenu.svelte';
  import { onShortcut } from './keys';
  import Panes from './Panes.svelte';
  import RepoSwitcher from './RepoSwitcher.svelte';
  import StatusBar from './StatusBar.svelte';

  let { repo }: { repo: RepoInfo } = $props();
  let box: SearchBox;
  const search = new Search(() => repo.repo);
  const flows = new Flows(() => repo.repo);
  rehearseSearch(() => repo);

  const onkeydown = onShortcut({
    '/': () => box.focus({ select: true }),
    t: () => (dialogs.open = 'jump-file'),
    'Mod+k': () => (dialogs.open = 'jump-file'),
    s: () => (dialogs.open = 'jump-symbol'),
    Escape() {
      route.go(oneBack());
      if (wide.current) box.focus();
    },
  });
</script>

<svelte:window {onkeydown} />

<header>
  <a class="home" href={START} aria-label="Dowse: start page"><Logo /></a>
  <h1 class="visually-hidden">{repo.name}</h1>
  <RepoSwitcher {repo} />
  <div class="search"><SearchBox bind:this={box} {search} {flows} /></div>
  <div class="actions">
    <Share {repo} />
    <AppMenu />
  </div>
</header>

<Panes {repo} {search} {flows} />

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

  @media (width < 900px) {
    header {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }

    .search {
      grid-area: 2 / 1 / auto / -1;
    }
  }
</style>
