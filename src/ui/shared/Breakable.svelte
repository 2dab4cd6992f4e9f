<!-- @component A path that wraps after its slashes, and not in the middle of a word. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/(?<=\/)/) as piece, index (index)}{piece}<wbr />{/each}
