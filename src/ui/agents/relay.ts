/**
 * The page's end of the WebMCP local relay. The relay's own embed script needs a frame with inline script, and tries
 * 32 local addresses. This speaks the same messages to the one port that the user named.
 */
import type { OfferedTool } from '../../engine/agents/offer';

const RELAY_PACKAGE = '@mcp-b/webmcp-local-relay@2.2.0';
export const USUAL_PORT = 9333;

const PROTOCOL = 'webmcp.v1';
const RETRY_MILLISECONDS = 2000;
/** The close code with which the relay turns away an origin. */
const POLICY_VIOLATION = 1008;

export type RelayState = 'waiting' | 'connected' | 'refused';

export interface RelayedTool extends OfferedTool {
  execute(input: unknown): Promise<unknown>;
}

type Message =
  { type: 'server-hello' | 'ping' | 'reload' } | { type: 'invoke'; callId: string; toolName: string; args?: unknown };

/** What an MCP client needs to start a relay that only this origin can join. */
export function relayConfiguration(origin: string, port: number) {
  const args = ['-y', RELAY_PACKAGE, '--widget-origin', origin, '--port', String(port)];
  return { mcpServers: { dowse: { command: 'npx', args } } };
}

/** Keeps trying until the signal ends it, as a desktop client starts and stops the relay at will. */
export function joinRelay(port: number, tools: RelayedTool[], tell: (state: RelayState) => void, signal: AbortSignal) {
  if (signal.aborted) return;
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, PROTOCOL);
  const send = (message: object) => socket.send(JSON.stringify(message));
  const close = () => socket.close();

  async function receive(message: Message) {
    if (message.type === 'server-hello') {
      const { origin, pathname } = location;
      send({ type: 'hello', tabId: crypto.randomUUID(), origin, url: origin + pathname, title: 'Dowse' });
      send({ type: 'tools/list', tools });
      tell('connected');
    } else if (message.type === 'ping') {
      send({ type: 'pong' });
    } else if (message.type === 'invoke') {
      const result = await tools.find(({ name }) => name === message.toolName)?.execute(message.args);
      send({ type: 'result', callId: message.callId, result });
    }
  }

  function retry({ code }: CloseEvent) {
    signal.removeEventListener('abort', close);
    tell(code === POLICY_VIOLATION ? 'refused' : 'waiting');
    setTimeout(() => joinRelay(port, tools, tell, signal), RETRY_MILLISECONDS);
  }

  signal.addEventListener('abort', close);
  socket.addEventListener('message', ({ data }) => receive(JSON.parse(data)), { signal });
  socket.addEventListener('close', retry, { signal });
}
