<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ClassValue } from 'svelte/elements';
  import { Action } from '../state/action.svelte';
  import ErrorNotice from './ErrorNotice.svelte';

  interface Props {
    label: string;
    text: () => string | Promise<string>;
    class?: ClassValue;
    iconOnly?: boolean;
  }

  const CONFIRMATION_TIME = 1500;

  let { label, text, class: classes = 'button', iconOnly = false }: Props = $props();
  let copied = $state(false);

  const copy = new Action(async () => {
    const blob = Promise.resolve(text()).then((value) => new Blob([value], { type: 'text/plain' }));
    // Safari allows a write only during the click, so the clipboard gets the promise and not its value.
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
    copied = true;
    setTimeout(() => (copied = false), CONFIRMATION_TIME);
  });
</script>

<button type="button" class={classes} title={copy.error?.message ?? label} onclick={() => copy.run()}>
  {#if copy.error}<TriangleAlert />{:else if copied}<Check />{:else}<Copy />{/if}
  <span class={{ 'visually-hidden': iconOnly }}>{label}</span>
</button>
<span class="visually-hidden" role="status">{copied ? 'Copied' : ''}</span>
{#if !iconOnly}<ErrorNotice error={copy.error} />{/if}
