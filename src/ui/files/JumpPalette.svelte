<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import { atFile } from '../state/places';
  import { route } from '../state/route.svelte';
  import { closeDialog, dialogs, viewerFocus } from '../state/screen.svelte';
  import Picker from './Picker.svelte';

  let { repo }: { repo: string } = $props();
  let text = $state(dialogs.open === 'jump-symbol' ? '@' : '');
  const kind = $derived(text.startsWith('@') ? 'symbol' : 'file');
  /** As compilers print it: `app.py:120`, perhaps with a column. */
  const [, query, typedLine] = $derived(/^@?(.*?)(?::(\d*)(?::\d*)?)?$/.exec(text)!);

  function jump({ path, line }: { path: string; line: number }) {
    closeDialog();
    route.go(atFile(path, kind === 'symbol' ? line : Number(typedLine) || undefined));
    viewerFocus.wanted = true;
  }
</script>

<Dialog title="Jump to a file or symbol" width={640} bare onclose={closeDialog}>
  <Picker {repo} {kind} label="Jump to a {kind}" bind:text {query} onchoose={jump} />
  <p class="cluster small muted">
    <span><kbd>@</kbd> for symbols</span>
    <span><kbd>:</kbd> for a line</span>
    <span><kbd>Enter</kbd> to open</span>
  </p>
</Dialog>

<style>
  p {
    --gap: 16px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
</style>
