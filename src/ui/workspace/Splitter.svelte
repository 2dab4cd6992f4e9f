<!-- @component Sets the share of the window's width that lies to its left, in percent. -->
<script lang="ts">
  const LEAST = 22;
  const MOST = 70;
  const STEPS: Record<string, number> = { ArrowLeft: -2, ArrowRight: 2 };

  let { share = $bindable() }: { share: number } = $props();

  function move(to: number) {
    share = Math.min(MOST, Math.max(LEAST, to));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that takes the focus is a widget) -->
<div
  role="separator"
  aria-label="Width of the list"
  aria-orientation="vertical"
  aria-valuenow={Math.round(share)}
  aria-valuemin={LEAST}
  aria-valuemax={MOST}
  tabindex="0"
  onkeydown={(event) => move(share + (STEPS[event.key] ?? 0))}
  onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
  onpointermove={(event) => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) move((event.clientX / innerWidth) * 100);
  }}
></div>

<style>
  div {
    position: relative;
    z-index: 1;
    grid-area: 1 / 2;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }

  div::after {
    position: absolute;
    inset: 0 -5px 0 -1px;
    content: '';
  }

  div:hover {
    outline: 1px solid var(--accent);
    background: var(--accent);
  }
</style>
