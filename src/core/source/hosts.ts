import type { Origin } from '../model/source';

/** Run by the isomorphic-git project, with no guarantees. It sees all that passes through it. */
export const PUBLIC_PROXY = 'https://cors.isomorphic-git.org';

/** The hosts that are known to send no CORS headers to a clone. */
export const CLOSED_HOSTS = ['github.com', 'gitlab.com', 'bitbucket.org'];

/** The repository's path on its host, such as `team/shop`. */
export function pathOn({ location }: Pick<Origin, 'location'>): string {
  return new URL(location).pathname.slice(1).replace(/\.git$/, '');
}

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** The link that downloads a ZIP. A page may not fetch it, but the user can. */
export function zipUrl({ location, ref = 'HEAD' }: Origin): string | undefined {
  const { hostname } = new URL(location);
  const page = location.replace(/\.git$/, '');
  const name = encodePath(ref);
  if (hostname === 'bitbucket.org') return `${page}/get/${name}.zip`;
  if (hostname.includes('gitlab')) return `${page}/-/archive/${name}/${page.split('/').at(-1)}.zip`;
  return /github|gitea|forgejo|^codeberg\.org$/.test(hostname) ? `${page}/archive/${name}.zip` : undefined;
}
