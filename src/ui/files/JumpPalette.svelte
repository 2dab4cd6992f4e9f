<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import { atFile, atSymbol } from '../state/places';
  import { route } from '../state/route.svelte';
  import { closeDialog, dialogs, viewerFocus, wide } from '../state/screen.svelte';
  import Picker from './Picker.svelte';

  let { repo }: { repo: string } = $props();
  let text = $state(dialogs.open === 'jump-symbol' ? '@' : '');
  const kind = $derived(text.startsWith('@') ? 'symbol' : 'file');
  /** As compilers print it: `app.py:120`, perhaps with a column. */
  const [, query, typedLine] = $derived(/^@?(.*?)(?::(\d*)(?::\d*)?)?$/.exec(text)!);

  function jump({ path, line, uid }: { path: string; line: number; uid: string }) {
    closeDialog();
    if (kind === 'file') route.go(atFile(path, Number(typedLine) || undefined));
    else route.go(wide.current ? atSymbol({ path, line, uid }) : atFile(path, line));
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
