<script lang="ts">
  import type { RepoInfo } from '../../core/model/results';
  import Flow from '../flows/Flow.svelte';
  import Impact from '../graph/Impact.svelte';
  import Trace from '../graph/Trace.svelte';
  import Overview from '../overview/Overview.svelte';
  import type { View } from '../state/places';

  const VIEWS = { overview: Overview, flow: Flow, impact: Impact, trace: Trace };

  let { repo, view }: { repo: RepoInfo; view: View } = $props();
  const Shown = $derived(VIEWS[view.view!]);
</script>

{#key repo.repo}<Shown {repo} {view} />{/key}
