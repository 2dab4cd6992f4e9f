<!-- @component Says why a flow starts where it does. -->
<script lang="ts">
  import type { EntryKind } from '../../core/model/graph-results';

  const LABELS: Partial<Record<EntryKind, string>> = { main: 'main', route: 'route', command: 'command', api: 'API' };

  let { kind }: { kind: EntryKind } = $props();
</script>

{#if LABELS[kind]}<span class="tag">{LABELS[kind]}</span>{/if}
