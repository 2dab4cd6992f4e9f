<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Layers from '@lucide/svelte/icons/layers';
  import Plus from '@lucide/svelte/icons/plus';
  import type { RepoInfo } from '../../core/model/results';
  import { sourceOf } from '../link/source';
  import Popover from '../shared/Popover.svelte';
  import RepoName from '../shared/RepoName.svelte';
  import { repos } from '../state/repos.svelte';
  import { NO_DETAIL, route, START } from '../state/route.svelte';

  let { repo }: { repo: RepoInfo } = $props();
  const isAll = $derived(route.link.scope === 'all');
</script>

{#snippet all()}
  <Layers color="var(--muted)" /> <strong class="truncate">All repositories</strong>
{/snippet}

<div class="switcher">
  <Popover label="{isAll ? 'All repositories' : repo.name}: switch repository" class="button quiet" width={340}>
    {#snippet button()}
      {#if isAll}{@render all()}{:else}<RepoName {repo} />{/if}
      <ChevronDown />
    {/snippet}
    {#snippet children(close)}
      <nav aria-label="Repositories">
        {#each repos.list ?? [] as info (info.repo)}
          {const href = $derived(route.href({ ...NO_DETAIL, ...sourceOf(info), scope: undefined }))}
          <a class="row" {href} aria-current={!isAll && info.repo === repo.repo} onclick={close}>
            <RepoName repo={info} />
          </a>
        {/each}
        {#if repos.list!.length > 1}
          <a class="row" href={route.href({ scope: 'all' })} aria-current={isAll} onclick={close}>{@render all()}</a>
        {/if}
        <hr />
        <a class="row" href={START}><Plus color="var(--muted)" /> Add or remove a repository</a>
      </nav>
    {/snippet}
  </Popover>
</div>

<style>
  .switcher {
    display: flex;
    min-width: 0;
  }

  .switcher > :global(button) {
    max-width: 100%;
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }

  nav {
    margin: -8px;
  }

  hr {
    margin: 6px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
