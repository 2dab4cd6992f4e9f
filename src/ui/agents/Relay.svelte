<script lang="ts">
  import CopyButton from '../shared/CopyButton.svelte';
  import { agents } from './agents.svelte';
  import { relayConfiguration, USUAL_PORT, type RelayState } from './relay';
  import Switch from './Switch.svelte';

  const STATES: Record<RelayState, string> = {
    waiting: 'Waiting for the relay. Your MCP client starts it.',
    connected: 'Connected to the relay.',
    refused: 'The relay on this port refuses this site. Give it the configuration below.',
  };

  let port = $state(agents.relay?.port ?? USUAL_PORT);
  const configuration = $derived(JSON.stringify(relayConfiguration(location.origin, port), null, 2));

  function changePort(input: HTMLInputElement) {
    if (!input.reportValidity()) return;
    port = input.valueAsNumber;
    if (agents.relay) agents.relayTo(port);
  }
</script>

<Switch
  label="Local relay"
  checked={Boolean(agents.relay)}
  onchange={(isOn) => agents.relayTo(isOn ? port : undefined)}
>
  Lets a desktop MCP client reach this tab, through one port on this computer. The relay needs Node 22.
</Switch>
{#if agents.relay}<p role="status">{STATES[agents.relay.state]}</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<pre class="card mono small" role="region" aria-label="MCP configuration" tabindex="0">{configuration}</pre>
<div class="cluster">
  <CopyButton label="Copy configuration" text={() => configuration} />
  <label class="cluster">
    Port
    <input
      class="input"
      type="number"
      min="1024"
      max="65535"
      required
      value={port}
      onchange={(event) => changePort(event.currentTarget)}
    />
  </label>
</div>

<style>
  pre {
    flex: none;
    max-height: 11em;
    margin: 0;
    padding: 8px 12px;
    overflow: auto;
  }

  input {
    width: 7em;
  }
</style>
