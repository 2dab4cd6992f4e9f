<!-- @component Says why a flow starts where it does, unless its name says so. -->
<script lang="ts">
  import type { EntryKind, ProcessInfo } from '../../core/model/graph-results';

  const LABELS: Partial<Record<EntryKind, string>> = { main: 'main', route: 'route', command: 'command', api: 'API' };

  let { name, entry }: Pick<ProcessInfo, 'name' | 'entry'> = $props();
  const label = $derived(LABELS[entry]);
</script>

{#if label && !name.split(' ').includes(label)}<span class="tag">{label}</span>{/if}
