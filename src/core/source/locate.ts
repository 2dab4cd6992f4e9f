import { badUrl, decode } from './pasted';

export interface Located {
  name: string;
  /** The URL to clone. */
  location: string;
  /** A ref, perhaps with a path after it. */
  place?: string;
  /** A folder that the URL gives apart from its ref. */
  folder?: string;
}

/** On these, a repository is always `owner/name`, in any letter case. */
const FLAT_HOSTS = ['github.com', 'bitbucket.org', 'codeberg.org', 'gitea.com'];
/** The pages that show one ref, on GitHub, GitLab, Gitea and Bitbucket. The group is the ref and what follows it. */
const REF_PAGE = /^(?:src\/(?:branch|tag|commit)|tree|blob|blame|raw|src|commits?|releases\/tag|tags)\/(.+)$/;
const ARCHIVE_PAGE = /^archive\/(?:refs\/(?:heads|tags)\/)?(.+?)(?:\/[^/]+-\1)?\.(?:zip|tar\.gz)$/;
const PULL_PAGE = /^(pull|merge_requests)\/(\d+)/;
/** On an unknown host, only these are taken for a page and not for part of the repository's path. */
const SURE_PAGE = /^(tree|blob|commit|src\/(branch|tag|commit)|releases\/tag)\/./;

/** Splits the URL of a repository, or of one of its pages, into the repository and the place within it. */
export function locate(url: URL): Located {
  const host = url.host.replace(/^www\.(?=git(hub|lab)\.com$|bitbucket\.org$)/, '');
  const segments = url.pathname.split('/').filter(Boolean);
  const isKnown = FLAT_HOSTS.includes(host) || host === 'gitlab.com';
  const length = repositoryLength(host, segments);
  const path = segments.slice(0, length).join('/');
  const bare = path.replace(/\/?\.git$/, '');
  if (bare === '' || (isKnown && length < 2)) throw badUrl(`That address names no repository on ${host}.`);

  const page = segments.slice(length).map(decode).join('/').replace(/^-\//, '');
  const name = decode(bare).replace('/_git/', '/').split('/').slice(-2).join('/');
  const needsSuffix = segments[length] === '-' && path === bare;
  const location = isKnown
    ? `https://${host}/${bare.toLowerCase()}.git`
    : `${url.protocol}//${host}/${path}${needsSuffix ? '.git' : ''}`;
  if (segments.includes('_git')) return { name, location, ...azurePlace(url.searchParams) };
  return { name, location, place: placeOn(page) ?? placeInFragment(url, page) };
}

function repositoryLength(host: string, segments: string[]): number {
  if (FLAT_HOSTS.includes(host)) return Math.min(2, segments.length);
  for (const [at, segment] of segments.entries()) {
    if (segment === '-') return at;
    if (segment === '_git') return at + 2;
    if (segment.endsWith('.git')) return at + 1;
  }
  const page = segments.findIndex((_, at) => at >= 2 && SURE_PAGE.test(segments.slice(at, at + 3).join('/')));
  return page < 0 ? segments.length : page;
}

function placeOn(page: string): string | undefined {
  const pull = PULL_PAGE.exec(page);
  if (pull) return `refs/${pull[1].replace('_', '-')}/${pull[2]}/head`;
  return (REF_PAGE.exec(page) ?? ARCHIVE_PAGE.exec(page))?.[1];
}

/** Package managers write `repo.git#v1.2`. On a web page, the fragment is only an anchor. */
function placeInFragment(url: URL, page: string): string | undefined {
  const isRef = page === '' && url.pathname.endsWith('.git') && /^#[^=]+$/.test(url.hash);
  return isRef ? decode(url.hash.slice(1)) : undefined;
}

/** Azure DevOps writes `?version=GBmain&path=/src`, with GB, GT or GC for a branch, tag or commit. */
function azurePlace(query: URLSearchParams): Pick<Located, 'place' | 'folder'> {
  return { place: query.get('version')?.slice(2), folder: query.get('path') ?? undefined };
}
