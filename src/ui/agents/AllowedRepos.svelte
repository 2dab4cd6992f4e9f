<script lang="ts">
  import Choice from '../shared/Choice.svelte';
  import RepoName from '../shared/RepoName.svelte';
  import { repos } from '../state/repos.svelte';
  import { agents } from './agents.svelte';

  const { allowed } = agents;

  function toggle(repo: string, isAllowed: boolean) {
    const others = allowed.value!.filter((id) => id !== repo);
    allowed.value = isAllowed ? [...others, repo] : others;
  }
</script>

<Choice
  label="They may read"
  options={{ all: 'All repositories', chosen: 'Only those that I choose' }}
  value={allowed.value ? 'chosen' : 'all'}
  onchange={(value) => (allowed.value = value === 'all' ? null : [])}
/>
{#if allowed.value}
  <div class="card" role="group" aria-label="Repositories that agents may read">
    {#each repos.list ?? [] as info (info.repo)}
      <label class="row">
        <input
          type="checkbox"
          checked={allowed.value.includes(info.repo)}
          onchange={(event) => toggle(info.repo, event.currentTarget.checked)}
        />
        <RepoName repo={info} />
      </label>
    {:else}
      <p class="row muted">No repository is stored yet.</p>
    {/each}
  </div>
{/if}
