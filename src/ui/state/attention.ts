import { ATTENTION_CHANNEL } from '../../core/model/attention';

const channel = new BroadcastChannel(ATTENTION_CHANNEL);

/** Has indexing pause for a moment, in every tab. */
export function askForAttention(): void {
  channel.postMessage(null);
}
