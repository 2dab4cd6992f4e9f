<!-- @component A button that opens a floating panel. The content is made only while the panel is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  interface Props {
    label: string;
    /** The button's classes. */
    class?: ClassValue;
    width?: number;
    button: Snippet;
    children: Snippet<[close: () => void]>;
  }

  const MARGIN = 8;
  const id = $props.id();

  let { label, class: classes = 'button quiet icon', width = 320, button, children }: Props = $props();
  let opener: HTMLElement;
  let panel: HTMLElement;
  let place: { left: number; offset: number; above: boolean } | undefined = $state();

  function toggle(event: ToggleEvent) {
    const box = opener.getBoundingClientRect();
    const left = Math.max(MARGIN, Math.min(box.left, innerWidth - width - MARGIN));
    const above = box.top > innerHeight * 0.6;
    const offset = (above ? innerHeight - box.top : box.bottom) + MARGIN / 2;
    place = event.newState === 'open' ? { left, offset, above } : undefined;
  }
</script>

<button bind:this={opener} type="button" class={classes} popovertarget={id} aria-label={label} title={label}>
  {@render button()}
</button>
<div
  bind:this={panel}
  {id}
  popover
  role="dialog"
  aria-label={label}
  onbeforetoggle={toggle}
  style:width="{width}px"
  style:left="{place?.left}px"
  style:top={place?.above ? 'auto' : `${place?.offset}px`}
  style:bottom={place?.above ? `${place.offset}px` : 'auto'}
  style:max-height="calc(100dvh - {(place?.offset ?? 0) + MARGIN}px)"
>
  {#if place}
    <div class="stack">{@render children(() => panel.hidePopover())}</div>
  {/if}
</div>

<style>
  [popover] {
    max-width: calc(100vw - 16px);
    margin: 0;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
    font: 0.8125rem/1.5 var(--sans);
    white-space: normal;
  }
</style>
