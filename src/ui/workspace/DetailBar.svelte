<!-- @component The top of the right-hand pane, with the way back to the list. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Toolbar from '../shared/Toolbar.svelte';
  import { NO_DETAIL, route } from '../state/route.svelte';
  import { wide } from '../state/screen.svelte';

  interface Props {
    closable?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let { closable = true, children, actions: ownActions }: Props = $props();
  const close = () => route.go(NO_DETAIL);
</script>

<Toolbar>
  {#if wide.current}<span></span>{:else}<IconButton icon={ArrowLeft} label="Back to the list" onclick={close} />{/if}
  {@render children()}
  {#snippet actions()}
    {@render ownActions?.()}
    {#if wide.current && closable}<IconButton small icon={X} label="Close" onclick={close} />{/if}
  {/snippet}
</Toolbar>
