<!-- @component When space is short, the folder gives way before the file's name. -->
<script lang="ts">
  import { splitPath } from './text';

  let { path }: { path: string } = $props();
  const parts = $derived(splitPath(path));
</script>

<span class="path" title={path}>
  <span class="folder truncate muted">{parts.folder}</span><span class="name truncate">{parts.name}</span>
</span>

<style>
  .path {
    min-width: 0;
    overflow: hidden;
    display: inline-flex;
  }

  .name {
    flex: none;
    max-width: 100%;
    font-weight: 600;
  }
</style>
