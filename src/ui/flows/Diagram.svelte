<!-- @component A call tree that reads from top to bottom. It is nested lists, so it reflows and can be read aloud. -->
<script lang="ts">
  import type { FlowStep } from '../../core/model/graph-results';
  import type { RepoInfo } from '../../core/model/results';
  import type { View } from '../state/places';
  import StepBox from './StepBox.svelte';
  import { stepsOf } from './steps';

  const COLOURS = 6;

  let { repo, root, view }: { repo: RepoInfo; root: FlowStep; view: View } = $props();
  const steps = $derived(stepsOf(root));
  const paths = $derived([...new Set(steps.map((step) => step.path))]);
</script>

{#snippet branch(step: FlowStep)}
  <li class={{ dispatched: step.evidence === 'dispatch' }}>
    <StepBox
      repo={repo.repo}
      {step}
      {view}
      number={steps.indexOf(step) + 1}
      colour="var(--series-{paths.indexOf(step.path) % COLOURS})"
    />
    {#if step.calls.length > 0}
      <ol class="calls">
        {#each step.calls as call, index (index)}{@render branch(call)}{/each}
      </ol>
    {/if}
  </li>
{/snippet}

<ol aria-label="Steps">{@render branch(root)}</ol>

<style>
  .calls {
    --reach: clamp(12px, 2.6cqw, 24px);
    --ink: color-mix(in srgb, var(--muted) 60%, var(--surface));
    --wire: 1px solid var(--ink);
    margin-left: clamp(8px, 2.2cqw, 18px);
  }

  .calls > li {
    position: relative;
    padding: 8px 0 0 var(--reach);
    border-left: var(--wire);
  }

  .calls > li:last-child {
    border-left-color: transparent;
  }

  /* The bend from the caller's line, and its arrowhead. */
  .calls > li::before,
  .calls > li::after {
    position: absolute;
    box-sizing: border-box;
    content: '';
  }

  .calls > li::before {
    top: 0;
    left: -1px;
    width: var(--reach);
    height: 25px;
    border-bottom: var(--wire);
    border-left: var(--wire);
    border-bottom-left-radius: 8px;
  }

  .calls > .dispatched::before {
    border-bottom-style: dashed;
  }

  .calls > li::after {
    top: 20.5px;
    left: calc(var(--reach) - 6px);
    width: 6px;
    height: 8px;
    background: var(--ink);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
</style>
