<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import OpenForm from '../sources/OpenForm.svelte';
  import OpeningState from '../sources/OpeningState.svelte';
  import { opening } from '../state/opening.svelte';
  import { repos } from '../state/repos.svelte';
  import Page from './Page.svelte';
  import Promises from './Promises.svelte';
  import StoredRepos from './StoredRepos.svelte';
</script>

<Page>
  <div class="intro">
    <h1>Find your way in any code</h1>
    <p class="muted">Search by meaning, by name or by exact text. It all runs in your browser.</p>
  </div>

  <div class="stack">
    <OpenForm>
      <button type="button" class="button" disabled={opening.pending} onclick={() => opening.open({ url: 'example' })}>
        <Sparkles /> Try the example
      </button>
    </OpenForm>
    <OpeningState />
    <ErrorNotice error={repos.error} retry={repos.refresh} />
  </div>

  <div class="below">
    {#if repos.list?.length}
      <StoredRepos list={repos.list} />
    {:else if repos.list}
      <Promises />
    {/if}
  </div>
</Page>

<style>
  .intro {
    margin: clamp(24px, 11dvh, 120px) 0 32px;
    text-align: center;
  }

  h1 {
    margin-bottom: 10px;
    font-size: clamp(1.75rem, 6vw, 2.5rem);
    letter-spacing: -0.025em;
  }

  p {
    font-size: 1.0625rem;
    text-wrap: balance;
  }

  .below {
    margin-top: 48px;
  }
</style>
