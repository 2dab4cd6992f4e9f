import type { Origin } from '../../../core/model/source';
import { CLOSED_HOSTS, pathOn } from '../../../core/source/hosts';
import { request, type Visit } from '../http';
import { Client } from './client';
import { GitHub } from './github';
import { GitLab } from './gitlab';
import type { Host } from './host';

const GITHUB_API = 'https://api.github.com';
const GITHUB = { rest: GITHUB_API, graphql: `${GITHUB_API}/graphql`, raw: 'https://raw.githubusercontent.com' };

/** The API of the origin's host, if that is GitHub or GitLab. Other hosts are asked, without the token, what they run. */
export async function findHost(origin: Origin, token: string | undefined, visit: Visit): Promise<Host | undefined> {
  const { host, origin: site } = new URL(origin.location);
  const path = decodeURI(pathOn(origin));
  const client = (base: string) => new Client(origin, base, token, visit);
  const gitLab = (base: string, project: string) => new GitLab(origin, base, project, client(base));
  if (host === 'github.com') return new GitHub(origin, GITHUB, client(GITHUB_API));
  if (host === 'gitlab.com') return gitLab(`${site}/api`, path);
  if (CLOSED_HOSTS.includes(host)) return undefined;

  const base = `${site}/api`;
  if (await isApi(`${base}/v4/version`, visit)) return gitLab(base, path);
  if (await isApi(`${base}/v3/meta`, visit)) {
    return new GitHub(origin, { rest: `${base}/v3`, graphql: `${base}/graphql` }, client(base));
  }
  // GitLab may be installed under a folder.
  const [folder, ...project] = path.split('/');
  const isNested = project.length > 1 && (await isApi(`${site}/${folder}/api/v4/version`, visit));
  return isNested ? gitLab(`${site}/${folder}/api`, project.join('/')) : undefined;
}

async function isApi(url: string, { signal }: Visit): Promise<boolean> {
  const reply = await request(url, { signal }).catch(() => undefined);
  const isJson = reply?.headers.get('content-type')?.includes('json');
  return Boolean(isJson) && (reply?.status === 200 || reply?.status === 401);
}
