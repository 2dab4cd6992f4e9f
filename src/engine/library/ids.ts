/** Ids come from content, so that two tabs, or a site and its visitor, name the same thing alike. */
import { toHex } from '@exodus/bytes/hex.js';
import type { Origin } from '../../core/model/source';

export async function digestOf(value: unknown, digits = 20): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return toHex(new Uint8Array(hash, 0, digits / 2));
}

export function familyOf({ kind, location }: Origin): Promise<string> {
  return digestOf([kind, location], 12);
}

export async function repoIdOf({ kind, name, location, ref, root, include, exclude }: Origin): Promise<string> {
  const slug = name
    .split('/')
    .at(-1)!
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-');
  return `${slug.slice(0, 40)}-${await digestOf([kind, location, ref, root, include, exclude], 10)}`;
}
