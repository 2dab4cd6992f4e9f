<!-- @component Tells of what happened behind the page's back: a deploy, an eviction, or damage to the open index. -->
<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import { formatLink } from '../link/format';
  import { sourceOf } from '../link/source';
  import { offline } from '../offline/offline.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import Notice from '../shared/Notice.svelte';
  import { Answer } from '../state/answer.svelte';
  import { Ledger } from './ledger.svelte';

  const MOST_NAMED = 5;
  /** The first results come before the check. */
  const CHECK_AFTER_MILLISECONDS = 1500;

  let { repo }: { repo: RepoInfo | undefined } = $props();
  const ledger = new Ledger();
  let mayCheck = $state(false);
  setTimeout(() => (mayCheck = true), CHECK_AFTER_MILLISECONDS);
  const health = new Answer('storage', () => (repo && mayCheck ? { repo: repo.repo } : undefined));
  const isDamaged = $derived(health.value?.repos.some((each) => each.repo === repo?.repo && each.state === 'damaged'));
</script>

<div class="notices">
  {#if offline.isOutdated}
    <Notice>
      A new version of Dowse is ready. This tab goes on working, and your indexes are kept.
      {#snippet actions()}
        <button class="button small" onclick={() => location.reload()}>Reload</button>
        <button class="button quiet small" onclick={() => (offline.isOutdated = false)}>Later</button>
      {/snippet}
    </Notice>
  {/if}

  {#if ledger.evicted.length > 0}
    <Notice tone="warning">
      The browser has deleted {ledger.evicted.length > 1 ? `${ledger.evicted.length} indexes` : 'an index'}, as it may
      when disk space is low. Under Storage, you can ask it to keep them.
      {#snippet actions()}
        {#each ledger.evicted.slice(0, MOST_NAMED) as info (info.repo)}
          <a
            class="button small"
            href={formatLink(sourceOf(info))}
            onclick={() => setTimeout(() => ledger.forget([info]))}
          >
            Rebuild {info.name}
          </a>
        {/each}
        <button class="button quiet small" onclick={() => ledger.forget(ledger.evicted)}>Dismiss</button>
      {/snippet}
    </Notice>
  {/if}

  {#if repo && isDamaged}
    <Lazy load={() => import('./Rebuild.svelte')} props={{ repo }} />
  {/if}
</div>

<style>
  .notices:has(> :global(*)) {
    display: grid;
    gap: 4px;
    padding: 6px 8px;
  }
</style>
