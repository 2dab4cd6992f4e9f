/** The BroadcastChannel on which a page says that its user is waiting for it, so that background work gives way. */
export const ATTENTION_CHANNEL = 'dowse-attention';
