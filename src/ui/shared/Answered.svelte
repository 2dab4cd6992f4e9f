<!-- @component Shows an `Answer`: its value, its error, or that it is on its way. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Failure } from '../state/engine';
  import { repos } from '../state/repos.svelte';
  import ErrorNotice from './ErrorNotice.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    answer: { value: T | undefined; error: Failure | undefined; pending: boolean };
    children: Snippet<[value: T]>;
  }

  let { answer, children }: Props = $props();
</script>

{#if answer.error?.code === 'not_ready' && repos.jobs.size > 0}
  <Spinner label="This appears when indexing ends. Search works already." />
{:else if answer.error}
  <div><ErrorNotice error={answer.error} /></div>
{:else if answer.value !== undefined}
  {@render children(answer.value)}
{:else if answer.pending}
  <Spinner />
{/if}

<style>
  div {
    padding: 8px;
  }
</style>
