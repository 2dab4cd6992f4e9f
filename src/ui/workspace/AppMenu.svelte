<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Globe from '@lucide/svelte/icons/globe';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Choice from '../shared/Choice.svelte';
  import Popover from '../shared/Popover.svelte';
  import { dialogs, theme } from '../state/screen.svelte';

  const ENTRIES = [
    { dialog: 'deep', icon: Sparkles, title: 'Deep model' },
    { dialog: 'agents', icon: Bot, title: 'Agents' },
    { dialog: 'access', icon: KeyRound, title: 'Tokens and proxy' },
    { dialog: 'storage', icon: HardDrive, title: 'Storage' },
    { dialog: 'publish', icon: Globe, title: 'Publish a site' },
    { dialog: 'help', icon: Keyboard, title: 'Syntax and keys' },
  ] as const;
</script>

<Popover label="Menu" width={260}>
  {#snippet button()}<Ellipsis />{/snippet}
  {#snippet children(close)}
    <div class="entries">
      {#each ENTRIES as entry (entry.dialog)}
        <button
          class="row"
          onclick={() => {
            close();
            dialogs.open = entry.dialog;
          }}
        >
          <entry.icon color="var(--muted)" />
          {entry.title}
        </button>
      {/each}
    </div>
    <Choice
      label="Theme"
      options={{ system: 'System', light: 'Light', dark: 'Dark' }}
      value={theme.value}
      onchange={(value) => (theme.value = value)}
    />
  {/snippet}
</Popover>

<style>
  .entries {
    margin: -6px -8px 0;
  }
</style>
