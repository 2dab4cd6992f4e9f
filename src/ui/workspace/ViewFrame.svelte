<!-- @component The bar and the scrolling body of a view. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import { NO_VIEW, route } from '../state/route.svelte';
  import { viewerFocus } from '../state/screen.svelte';
  import DetailBar from './DetailBar.svelte';
  import { VERTICAL_STEPS } from './keys';

  interface Props {
    icon: Component;
    title: string;
    /** The body returns to its top when this changes. */
    subject: string | undefined;
    actions?: Snippet;
    children: Snippet;
  }

  let { icon: Icon, title, subject, actions, children }: Props = $props();
  let body: HTMLElement;
  const shownSubject = $derived(subject);

  function onkeydown(event: KeyboardEvent) {
    const step = VERTICAL_STEPS[event.key];
    if (!step || event.defaultPrevented || event.target instanceof HTMLInputElement) return;
    const stops = [...body.querySelectorAll<HTMLElement>('[data-stop]')];
    const next = stops[stops.indexOf(event.target as HTMLElement) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  $effect(() => {
    void shownSubject;
    body.scrollTop = 0;
  });

  $effect(() => {
    if (!viewerFocus.wanted || route.link.file) return;
    body.focus();
    viewerFocus.wanted = false;
  });
</script>

<DetailBar closed={route.link.view && NO_VIEW} {actions}>
  <Icon color="var(--muted)" />
  <h2 class="truncate">{title}</h2>
</DetailBar>
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (the keyboard must be able to scroll it) -->
<section bind:this={body} aria-label={title} tabindex="0" {onkeydown}>
  <div class="stack">{@render children()}</div>
</section>

<style>
  h2 {
    font-size: inherit;
  }

  section {
    flex: 1;
    overflow: auto;
    container-type: inline-size;
    outline: none;
  }

  div {
    max-width: 1100px;
    margin: 0 auto;
    padding: 20px clamp(12px, 3.5cqw, 32px) 40px;
    gap: 20px;
  }

  section :global(h3) {
    font-size: 1.25rem;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
</style>
