<script lang="ts">
  import GitCommit from '@lucide/svelte/icons/git-commit-horizontal';
  import type { RepoInfo } from '../../core/model/results';
  import OfflineMark from '../offline/OfflineMark.svelte';
  import Meter from '../shared/Meter.svelte';
  import { age, count, shortCommit } from '../shared/text';
  import SourceStatus from '../sources/SourceStatus.svelte';
  import { Action } from '../state/action.svelte';
  import { dowse } from '../state/engine';
  import { repos } from '../state/repos.svelte';
  import { dialogs, wide } from '../state/screen.svelte';
  import { describe } from '../../core/model/progress';

  let { repo }: { repo: RepoInfo } = $props();
  const job = $derived(repos.jobs.get(repo.repo));
  const step = $derived(job && describe(Object.values(job.steps).at(-1)!));
  // Its failure reaches the page as that of any job does.
  const resume = new Action(() => dowse.call('resume', { repo: repo.repo }));
</script>

<footer class="muted small">
  <div class={['facts', { busy: step }]}>
    {#if repo.commit}
      <span title={repo.commit}>
        <GitCommit />
        {shortCommit(repo.commit)}{repo.committed_at && wide.current ? `, ${age(repo.committed_at)}` : ''}
      </span>
    {/if}
    <button class="text-button" title="Show what is indexed" onclick={() => (dialogs.open = 'coverage')}>
      {count(repo.files, 'file')}
    </button>
    <SourceStatus {repo} />
  </div>
  {#if step}
    <section aria-label="Progress">
      <span class="truncate" title={step.note}>{step.title}: {step.amount}{step.note ? `. ${step.note}` : ''}</span>
      <div class="meter"><Meter share={step.share} /></div>
      <button class="text-button" onclick={() => dowse.call('cancel', { repo: repo.repo })}>Cancel</button>
    </section>
  {:else if repo.stage === 'searchable'}
    <section aria-label="Progress">
      <button class="text-button" onclick={() => resume.run()} disabled={resume.pending}>Finish indexing</button>
    </section>
  {:else if wide.current}
    <OfflineMark />
  {/if}
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    justify-content: space-between;
    gap: 12px;
    height: 28px;
    padding: 0 12px;
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .facts,
  .facts span,
  section {
    display: flex;
    align-items: center;
    gap: 12px;
    min-width: 0;
  }

  .facts {
    overflow: auto hidden;
    scrollbar-width: none;
  }

  .facts span {
    flex: none;
    gap: 4px;
  }

  section button {
    color: var(--accent);
  }

  .meter {
    flex: none;
    width: clamp(40px, 12vw, 120px);
  }

  @media (width < 700px) {
    .busy {
      display: none;
    }
  }
</style>
