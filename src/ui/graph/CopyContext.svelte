<!-- @component Copies the code around something as Markdown, sized for a prompt. -->
<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Lazy from '../shared/Lazy.svelte';
  import Popover from '../shared/Popover.svelte';

  interface Props {
    repo: string;
    focus?: string[];
    keywords?: string[];
    iconOnly?: boolean;
  }

  let { iconOnly = false, ...subject }: Props = $props();
</script>

<Popover label="Copy as context" class={['button quiet small', { icon: iconOnly }]} width={380}>
  {#snippet button()}<ClipboardList />{#if !iconOnly}Copy as context{/if}{/snippet}
  <Lazy load={() => import('./ContextPack.svelte')} props={subject} />
</Popover>
