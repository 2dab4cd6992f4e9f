<script lang="ts">
  import { withoutMarkup } from '../../core/text/markup';
  import { shortPath } from '../../core/text/paths';
  import type { FlowStep } from '../../core/model/graph-results';
  import Evidence from '../graph/Evidence.svelte';
  import { count } from '../shared/text';
  import { atFile, atSymbol, atView, inRepo, type View } from '../state/places';
  import { route } from '../state/route.svelte';
  import { atFlow } from './flows.svelte';

  interface Props {
    repo: string;
    step: FlowStep;
    /** It stays beside the code that a step opens. */
    view: View;
    number: number;
    colour: string;
  }

  let { repo, step, view, number, colour }: Props = $props();
  let showsHelpers = $state(false);
  const { site, folded } = $derived(step);
  const owner = $derived(
    step.qualified_name.endsWith(step.name) ? step.qualified_name.slice(0, -step.name.length) : '',
  );

  function hrefOf(place: { path: string; line: number }): string {
    return route.href({ ...inRepo(repo), ...atView(view), ...atFile(place.path, place.line) });
  }

  function isOpen(place: { path: string; line: number }): boolean {
    return route.link.file === place.path && route.link.lines?.start === place.line;
  }
</script>

<div class={['box', { open: isOpen(step) }]} style:--colour={colour}>
  <div class="head">
    <span class="number">{number}</span>
    <a class="name mono" href={hrefOf(step)} aria-current={isOpen(step)} data-stop>
      <span class="muted">{owner}</span><strong>{step.name}</strong>
    </a>
    <Evidence evidence={step.evidence} />
    {#if step.repeated}<span class="tag" title="Its calls are drawn at another step">repeats</span>{/if}
    <span class="small muted" title={step.path}>{shortPath(step.path)}</span>
    {#if site}
      <a class="aside" href={hrefOf(site)} title="{site.path}:{site.line}" aria-current={isOpen(site)}>call site</a>
    {/if}
    {#if folded.length > 0}
      <button class="aside" aria-expanded={showsHelpers} onclick={() => (showsHelpers = !showsHelpers)}>
        {count(folded.length, 'helper')}
      </button>
    {/if}
    {#if step.hidden > 0}
      {const place = $derived(step.depth > 0 ? atFlow(step.uid) : { ...atView(view), ...atSymbol(step) })}
      <a class="aside" href={route.href(place)}>{count(step.hidden, 'more call')}</a>
    {/if}
  </div>
  {#if step.summary && !step.repeated}<p class="small muted two-lines">{withoutMarkup(step.summary)}</p>{/if}
  {#if showsHelpers}
    <div class="head">
      {#each folded as helper, index (index)}<a class="aside mono" href={hrefOf(helper)}>{helper.name}</a>{/each}
    </div>
  {/if}
</div>

<style>
  .box {
    position: relative;
    width: fit-content;
    max-width: min(100%, 600px);
    padding: 4px 12px 4px 36px;
    border: 1px solid color-mix(in srgb, var(--colour) 40%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--colour) 6%, var(--surface));
  }

  .box:hover {
    border-color: var(--colour);
  }

  .open {
    border-color: var(--colour);
    box-shadow: 0 0 0 1.5px var(--colour);
  }

  .box:has(.name:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    line-height: 24px;
  }

  .number {
    position: absolute;
    top: 6px;
    left: 8px;
    width: 20px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--colour) 24%, var(--surface));
    font: 600 0.6875rem/20px var(--sans);
    text-align: center;
  }

  .name {
    outline: none;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
    scroll-margin: 60px;
  }

  /* The whole box opens the code, and its other links lie above that. */
  .name::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .aside {
    position: relative;
    color: var(--accent);
    font-size: 0.75rem;
    text-decoration: none;
  }

  .aside:is(:hover, [aria-current='true'], [aria-expanded='true']) {
    text-decoration: underline;
  }

  p {
    margin: -2px 0 2px;
  }
</style>
