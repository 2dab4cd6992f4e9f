<script lang="ts" module>
  export interface ScopeText {
    ref: string;
    root: string;
    include: string;
    exclude: string;
  }
</script>

<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { dialogs } from '../state/screen.svelte';
  import RefPicker from './RefPicker.svelte';

  let { url, scope = $bindable() }: { url: string; scope: ScopeText } = $props();
</script>

<div class="card">
  <RefPicker {url} bind:value={scope.ref} />
  <label class="field">
    Sub-folder <input class="input" bind:value={scope.root} placeholder="The whole repository" />
  </label>
  <label class="field">
    Include only <input class="input" bind:value={scope.include} placeholder="src/**, *.md" />
  </label>
  <label class="field">Exclude <input class="input" bind:value={scope.exclude} placeholder="testdata/" /></label>
  <button type="button" class="button quiet small" onclick={() => (dialogs.open = 'access')}>
    <KeyRound /> Tokens and proxy
  </button>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 12px 16px;
    padding: 16px 16px 10px;
  }

  button {
    grid-column: 1 / -1;
    justify-self: start;
    margin-left: -8px;
  }
</style>
