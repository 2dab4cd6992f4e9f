<!-- @component A thin bar that repeats a figure given in text beside it. Without a share, it shows activity. -->
<script lang="ts">
  let { share }: { share: number | undefined } = $props();
</script>

<span class="track" aria-hidden="true">
  <span class={['bar', { unknown: share === undefined }]} style:width="{(share ?? 0.3) * 100}%"></span>
</span>

<style>
  .track {
    display: block;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }

  .bar {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .unknown {
    animation: sweep 1.4s ease-in-out infinite;
  }

  @keyframes sweep {
    from {
      translate: -100%;
    }

    to {
      translate: 340%;
    }
  }
</style>
