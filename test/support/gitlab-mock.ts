/** A self-hosted GitLab with one project, `group/team/shop`, after the REST and GraphQL references. */
import { repositoryAt, startHostMock, type MockReply, type MockRequest } from './host-mock';

const PROJECT = 'group/team/shop';
/** `Retry-After` and the `RateLimit` headers are not among those exposed. */
const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'authorization, content-type',
  'Access-Control-Expose-Headers': 'Link, X-Total, X-Total-Pages, X-Per-Page, X-Page, X-Next-Page, X-Prev-Page',
};
const MOST_BLOBS = 20;
const UNAUTHORIZED = { status: 401, body: { message: '401 Unauthorized' } };

const notFound = (what: string) => ({ status: 404, body: { message: `404 ${what} Not Found` } });

export function gitLabLimit(seconds: number): MockReply {
  return { status: 429, headers: { 'Retry-After': `${seconds}` }, body: Buffer.from('Retry later\n') };
}

/** `base` is the folder that GitLab is installed under. `pageSize` stands for its cap of 100. */
export async function startGitLabMock(folder: string, { base = '', pageSize = 100 } = {}) {
  const repository = repositoryAt(folder);
  const mock = await startHostMock({
    cors: (path) => (path.startsWith(`${base}/api/`) ? CORS : {}),
    answer(request) {
      if (!request.url.pathname.startsWith(`${base}/api/`))
        return { status: 404, body: Buffer.from('<!doctype html>') };
      const path = request.url.pathname.slice(`${base}/api/`.length);
      if (path === 'v4/version') return request.token ? { body: { version: '18.0.0' } } : UNAUTHORIZED;
      if (request.token && mock.token && request.token !== mock.token) return UNAUTHORIZED;
      if (path === 'graphql') return graphql(request);
      const [, , project, , kind, name] = path.split('/').map(decodeURIComponent);
      if (project !== PROJECT || (mock.token && !request.token)) return notFound('Project');
      return rest(kind, name, request.url);
    },
  });

  function rest(kind: string | undefined, name: string, url: URL): MockReply {
    if (!kind) return { body: { default_branch: repository.refs('refs').length > 0 ? 'main' : null } };
    if (kind === 'blobs') return { body: repository.blob(name) };
    if (kind === 'commits') {
      const commit = repository.commit(name);
      return commit ? { body: { id: commit.id, committed_date: commit.date } } : notFound('Commit');
    }
    if (kind === 'branches' || kind === 'tags') {
      const prefix = kind === 'tags' ? 'refs/tags/' : 'refs/heads/';
      const names = repository.refs(prefix).map((ref) => ({ name: ref.slice(prefix.length) }));
      return page(names, url);
    }
    const entries = repository.tree(url.searchParams.get('ref')!, true);
    if (kind === 'files') {
      return entries.some(({ path, type }) => path === name && type === 'blob') ? { body: {} } : notFound('File');
    }
    const root = url.searchParams.get('path');
    const inside = entries.filter(({ path }) => !root || path.startsWith(`${root}/`));
    const items = inside.map(({ id, type, path, mode }) => ({ id, type, path, mode }));
    return items.length > 0 ? page(items, url) : notFound('Tree');
  }

  /** The link names the host as GitLab knows it, which behind a reverse proxy may not be the one that was asked. */
  function page(items: unknown[], url: URL): MockReply {
    const start = Number(url.searchParams.get('page_token'));
    const end = start + Math.min(pageSize, Number(url.searchParams.get('per_page') ?? 20));
    const next = new URL(url.pathname + url.search, 'http://gitlab.invalid');
    next.searchParams.set('page_token', `${end}`);
    return { headers: end < items.length ? { Link: `<${next}>; rel="next"` } : {}, body: items.slice(start, end) };
  }

  function graphql({ token, body }: MockRequest): MockReply {
    const { project, ref, paths } = body!.variables;
    if (project !== PROJECT || (mock.token && !token)) return { body: { data: { project: null } } };
    if (paths.length > MOST_BLOBS) return { body: { errors: [{ message: 'Query exceeds max complexity of 200' }] } };
    const nodes = paths.map((path) => {
      const bytes = repository.blob(`${ref}:${path}`);
      return { path, size: `${bytes.length}`, rawTextBlob: bytes.includes(0) ? null : bytes.toString() };
    });
    return { body: { data: { project: { repository: { blobs: { nodes } } } } } };
  }

  return Object.assign(mock, { url: `${mock.origin}${base}/${PROJECT}` });
}
