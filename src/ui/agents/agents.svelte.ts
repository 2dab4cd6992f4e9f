import type { OfferedTool } from '../../engine/agents/offer';
import { dowse, type Failure } from '../state/engine';
import { Preference } from '../state/preference.svelte';
import { joinRelay, type RelayedTool, type RelayState } from './relay';
import { saveSwitches } from './switches';

const MOST_LOGGED = 200;
const MOST_SHOWN_CHARACTERS = 500;

export interface LoggedCall {
  id: number;
  at: number;
  tool: string;
  input: string;
  /** Absent while it runs. */
  outcome?: { milliseconds: number; characters: number; error?: string };
}

/** Offers the reading tools through WebMCP, and through the local relay. */
class Agents {
  isOn = $state(false);
  /** Undefined while the relay is off. */
  relay: { port: number; state: RelayState } | undefined = $state();
  /** Newest first. */
  calls: LoggedCall[] = $state([]);
  /** The ids of the repositories that agents may read, or null for all, later ones too. */
  readonly allowed = new Preference<string[] | null>('agent-repos', null);
  #offer: { ready: Promise<void>; controller: AbortController } | undefined;
  #tools: RelayedTool[] = [];
  #relaying: AbortController | undefined;

  async enable(): Promise<void> {
    if (!this.#offer) {
      const controller = new AbortController();
      this.#offer = { controller, ready: this.#register(controller.signal) };
      this.#offer.ready.catch(() => controller.signal.aborted || this.disable());
    }
    await this.#offer.ready;
  }

  disable() {
    this.#offer?.controller.abort();
    this.#offer = undefined;
    this.isOn = false;
    this.relayTo(undefined);
  }

  /** Without a port it turns the relay off. */
  relayTo(port: number | undefined) {
    this.#relaying?.abort();
    this.relay = this.isOn && port ? { port, state: 'waiting' } : undefined;
    saveSwitches(this.isOn ? { port } : undefined);
    const { relay } = this;
    if (!relay) return;
    this.#relaying = new AbortController();
    joinRelay(relay.port, this.#tools, (state) => (relay.state = state), this.#relaying.signal);
  }

  async #register(signal: AbortSignal) {
    if (!document.modelContext) (await import('@mcp-b/webmcp-polyfill')).initializeWebMCPPolyfill();
    const { tools } = await dowse.call('agent_tools', {});
    this.#tools = tools.map((tool) => ({ ...tool, execute: (input) => this.#execute(tool, input) }));
    await Promise.all(this.#tools.map((tool) => document.modelContext!.registerTool(tool as never, { signal })));
    this.isOn = true;
    this.relayTo(undefined);
  }

  /** A failure is a result, since WebMCP hides what a tool throws from the model. */
  async #execute({ name }: OfferedTool, input: unknown = {}) {
    const shown = JSON.stringify(input).slice(0, MOST_SHOWN_CHARACTERS);
    const started: LoggedCall = { id: (this.calls[0]?.id ?? 0) + 1, at: Date.now(), tool: name, input: shown };
    this.calls = [started, ...this.calls.slice(0, MOST_LOGGED - 1)];
    const [logged] = this.calls;

    const { text, isError } = await dowse
      .call('agent_call', { name, input, repos: this.allowed.value ?? undefined })
      .then(
        ({ text }) => ({ text, isError: false }),
        ({ code, message }: Failure) => ({ text: `${code}: ${message}`, isError: true }),
      );
    logged.outcome = {
      milliseconds: Date.now() - logged.at,
      characters: text.length,
      error: isError ? text : undefined,
    };
    return { content: [{ type: 'text', text }], isError };
  }
}

export const agents = new Agents();
