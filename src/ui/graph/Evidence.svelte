<!-- @component Marks a link that is less than certain. -->
<script lang="ts">
  import type { Evidence } from '../../core/model/graph-results';

  let { evidence }: { evidence: Evidence | null | undefined } = $props();
</script>

{#if evidence === 'name'}
  <span class="tag" title="Only the name matches">guess</span>
{:else if evidence === 'dispatch'}
  <span class="tag" title="Called through an interface or an override">indirect</span>
{/if}
