<!-- @component Words that this repository uses together with those of the query. -->
<script lang="ts">
  import { Answer } from '../state/answer.svelte';
  import { Settled } from '../state/settled.svelte';
  import Chips from './Chips.svelte';

  const FEW_RESULTS = 5;
  const LONGEST_QUERY = 200;
  /** One more word makes no difference to a whole sentence. */
  const MOST_WORDS = 5;
  /** No filter, pattern or operator, but it may have punctuation. */
  const WORD = /^(?!(?:AND|OR|NOT)$)["(]?[\p{L}\p{N}_](?:[^:]|::)*:?$/u;
  /** Suggestions wait for a pause in typing, so that they never delay results. */
  const PAUSE = 300;

  let { repo, query, total }: { repo: string; query: string; total: number } = $props();
  const settled = new Settled(() => query, PAUSE);
  const mode = $derived(total < FEW_RESULTS ? 'expand' : 'narrow');

  const answer = new Answer('suggest_keywords', () => {
    if (settled.value !== query || query.length > LONGEST_QUERY) return undefined;
    const keywords = query.split(/\s+/).filter((word) => WORD.test(word));
    return keywords.length > 0 && keywords.length <= MOST_WORDS ? { repo, keywords, mode, top_n: 6 } : undefined;
  });
  const suggestions = $derived(answer.value?.suggestions ?? []);
  const chips = $derived(suggestions.map(({ keyword, count }) => ({ title: keyword, addition: keyword, count })));
</script>

{#if chips.length > 0}
  <div>
    <span class="small muted">{mode === 'expand' ? 'Also try' : 'Refine with'}</span>
    <Chips label="Suggested words" {query} {chips} />
  </div>
{/if}

<style>
  /* It lies over the list's end, so that its coming and going moves nothing. */
  div {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 0 6px 16px;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
</style>
