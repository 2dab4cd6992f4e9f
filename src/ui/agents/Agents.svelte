<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import ErrorNotice from '../shared/ErrorNotice.svelte';
  import { Action } from '../state/action.svelte';
  import { closeDialog } from '../state/screen.svelte';
  import { agents } from './agents.svelte';
  import AllowedRepos from './AllowedRepos.svelte';
  import CallLog from './CallLog.svelte';
  import Relay from './Relay.svelte';
  import Switch from './Switch.svelte';

  const change = new Action(async (isOn: boolean) => (isOn ? agents.enable() : agents.disable()));
</script>

<Dialog title="Agents" width={640} onclose={closeDialog}>
  <Switch label="Agents" checked={agents.isOn || change.pending} onchange={change.run}>
    Coding agents can search and read from this tab, through WebMCP. They cannot add, change or remove a repository.
    What they read goes to their model’s provider.
  </Switch>
  <ErrorNotice error={change.error} />
  <AllowedRepos />
  {#if agents.isOn}<Relay />{/if}
  {#if agents.isOn || agents.calls.length > 0}<CallLog />{/if}
</Dialog>
