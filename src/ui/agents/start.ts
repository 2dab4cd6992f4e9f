/** Agents cost the page nothing until they are turned on. */
import { savedSwitches } from './switches';

const load = () => import('./agents.svelte');

export async function enableAgents(): Promise<void> {
  await (await load()).agents.enable();
}

export async function resumeAgents(): Promise<void> {
  const switches = savedSwitches();
  if (!switches) return;
  const { agents } = await load();
  await agents.enable();
  agents.relayTo(switches.port);
}
