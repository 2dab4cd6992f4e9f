import { toHex } from '@exodus/bytes/hex.js';
import { concatenate } from './bytes';

const encoder = new TextEncoder();

export async function sha1(bytes: BufferSource): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)));
}

/** The id that git gives to this content. */
export function objectId(type: string, content: Uint8Array): Promise<string> {
  return sha1(concatenate([encoder.encode(`${type} ${content.length}\0`), content]));
}
