<script lang="ts">
  import { withoutMarkup } from '../../core/text/markup';
  import Workflow from '@lucide/svelte/icons/workflow';
  import type { ProcessInfo } from '../../core/model/graph-results';
  import { count } from '../shared/text';
  import { inRepo } from '../state/places';
  import { route } from '../state/route.svelte';
  import Entry from './Entry.svelte';
  import { atFlow } from './flows.svelte';

  let { repo, flow }: { repo: string; flow: ProcessInfo } = $props();
</script>

<a class="row" href={route.href({ ...inRepo(repo), ...atFlow(flow.id) })} title={withoutMarkup(flow.summary)} data-stop>
  <Workflow color="var(--accent)" />
  <span class="truncate">{flow.name}</span>
  <Entry {...flow} />
  <span class="aside">{count(flow.steps, 'step')}</span>
</a>
