<script lang="ts">
  import Answered from '../shared/Answered.svelte';
  import Choice from '../shared/Choice.svelte';
  import CopyButton from '../shared/CopyButton.svelte';
  import { count } from '../shared/text';
  import { Answer } from '../state/answer.svelte';
  import { Preference } from '../state/preference.svelte';

  const STAGES = { plan: 'Plan', implement: 'Implement', review: 'Review' };
  const CONTENTS = { plan: 'Signatures and outlines', implement: 'Whole bodies', review: 'With callers and tests' };
  const BUDGETS = { '1500': '1,500', '4000': '4,000', '16000': '16,000', '64000': '64,000' };

  let { repo, focus, keywords }: { repo: string; focus?: string[]; keywords?: string[] } = $props();
  const stage = new Preference<keyof typeof STAGES>('context-stage', 'implement');
  const budget = new Preference<keyof typeof BUDGETS>('context-budget', '4000');
  const pack = new Answer('context_pack', () => {
    return { repo, focus, keywords, stage: stage.value, budget: Number(budget.value) };
  });

  async function markdown(): Promise<string> {
    await pack.settled();
    if (!pack.value) throw pack.error;
    return pack.value.markdown;
  }
</script>

<Choice label="Context to" options={STAGES} value={stage.value} onchange={(value) => (stage.value = value)} />
<Choice label="Most tokens" options={BUDGETS} value={budget.value} onchange={(value) => (budget.value = value)} />
<Answered answer={pack}>
  {#snippet children({ items, budget_used })}
    <p class="muted" role="status">
      {CONTENTS[stage.value]}: {count(items.length, 'item')}, about {count(budget_used, 'token')}.
    </p>
    <CopyButton label="Copy as Markdown" class="button primary" text={markdown} />
  {/snippet}
</Answered>
