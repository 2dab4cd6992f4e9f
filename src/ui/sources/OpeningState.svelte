<script lang="ts">
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import Lazy from '../shared/Lazy.svelte';
  import Meter from '../shared/Meter.svelte';
  import { opening } from '../state/opening.svelte';
  import { describe } from '../../core/model/progress';

  const STEPS = ['download', 'unpack', 'read'] as const;
  const PASSING = ['unreachable', 'timed_out', 'download_failed', 'rate_limited'];

  const steps = $derived(
    STEPS.flatMap((name) => opening.job?.steps[name] ?? [])
      .filter(({ done, total, note }) => done > 0 || total > 0 || note)
      .map(describe),
  );
  const { request, error } = $derived(opening);
  const canRetry = $derived(request && PASSING.includes(error?.code ?? ''));
  /** Stays set once a download has had a remark, so that the offers do not come and go with each wait. */
  let slowRequest: typeof request = $state.raw();
  $effect(() => {
    if (opening.job?.steps.download?.note) slowRequest = request;
  });
</script>

{#if opening.pending}
  <section class="card stack" aria-label="Progress">
    <header>
      <strong class="truncate" role="status">Opening {opening.job?.name ?? 'the repository'}…</strong>
      <button class="button small" onclick={() => opening.cancel()}>Cancel</button>
    </header>
    {#each steps as step (step.title)}
      <div>
        <p>{step.title} <span class="muted">{step.amount}</span></p>
        <Meter share={step.share ?? (step === steps.at(-1) ? undefined : 1)} />
        {#if step.note}<p class="muted small">{step.note}</p>{/if}
      </div>
    {:else}
      <Meter share={undefined} />
    {/each}
  </section>
{:else}
  <ErrorNotice {error} retry={canRetry ? () => opening.open(request!) : undefined} />
{/if}
{#if request && (error || (opening.pending && slowRequest === request))}
  <Lazy load={() => import('./Remedies.svelte')} props={{ request, error }} />
{/if}

<style>
  section {
    --gap: 8px;
    padding: 14px 16px 18px;
  }

  header,
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }

  p {
    margin: 4px 0;
    font-variant-numeric: tabular-nums;
  }
</style>
