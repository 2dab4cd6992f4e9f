<!-- @component The top of a view or a file, with the way back to what lies under it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '../shared/IconButton.svelte';
  import Toolbar from '../shared/Toolbar.svelte';
  import type { Link } from '../link/format';
  import { route } from '../state/route.svelte';
  import { wide } from '../state/screen.svelte';

  interface Props {
    /** The change that closes the pane. A preview has none. */
    closed: Link | undefined;
    children: Snippet;
    actions?: Snippet;
  }

  let { closed, children, actions: ownActions }: Props = $props();
  const close = () => route.go(closed!);
</script>

<Toolbar>
  {#if wide.current}<span></span>{:else}<IconButton icon={ArrowLeft} label="Back" onclick={close} />{/if}
  {@render children()}
  {#snippet actions()}
    {@render ownActions?.()}
    {#if wide.current && closed}<IconButton small icon={X} label="Close" onclick={close} />{/if}
  {/snippet}
</Toolbar>
