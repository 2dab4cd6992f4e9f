/** Workers are served from a folder just below the site's top, both when built and in development. */
export function siteUrl(path: string): URL {
  return new URL(`../${path}`, location.href);
}

/**
 * A name for a database, lock or channel that belongs to this site alone. Sites on one origin share their storage, and
 * can run different releases. Call it in a worker.
 */
export function siteName(name: string): string {
  return globalThis.location ? `${name} ${siteUrl('').pathname}` : name;
}
