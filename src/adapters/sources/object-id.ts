import { toHex } from '@exodus/bytes/hex.js';
import { concatenate } from './http';

const encoder = new TextEncoder();

/** The id that git gives to this content. */
export async function objectId(type: string, content: Uint8Array): Promise<string> {
  const header = encoder.encode(`${type} ${content.length}\0`);
  const digest = await crypto.subtle.digest('SHA-1', concatenate([header, content]));
  return toHex(new Uint8Array(digest));
}
