import { siteUrl } from '../table';

/**
 * A name for a database, lock or channel that belongs to this site alone. Sites on one origin share their storage, and
 * can run different releases. Call it in a worker.
 */
export function siteName(name: string): string {
  return globalThis.location ? `${name} ${siteUrl('').pathname}` : name;
}
