<!-- @component Appears only after a moment, so that a quick answer shows no flash. -->
<script lang="ts">
  let { label = 'Loading…' }: { label?: string } = $props();
</script>

<div role="status"><span class="ring"></span>{label}</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 24px;
    color: var(--muted);
    animation: appear 0s 250ms backwards;
  }

  .ring {
    flex: none;
    width: 14px;
    height: 14px;
    border: 2px solid var(--line-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 800ms linear infinite;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
