/** GitHub Enterprise Server with one repository, `team/shop`, after the REST and GraphQL references. */
import { repositoryAt, startHostMock, type MockReply, type MockRequest } from './host-mock';

const API_CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, If-Match, If-None-Match, X-Requested-With',
  'Access-Control-Allow-Methods': 'GET, POST, PATCH, PUT, DELETE',
  'Access-Control-Expose-Headers': 'ETag, Link, x-ratelimit-limit, x-ratelimit-remaining, x-ratelimit-reset',
};
/** It allows no `Authorization` header. */
const RAW_CORS = { 'Access-Control-Allow-Origin': '*' };
const LONGEST_TEXT_BYTES = 512_000;
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const EMPTY = { status: 409, body: { message: 'Git Repository is empty.' } };

/** The primary rate limit. GraphQL refuses with status 200. */
export function gitHubLimit({ body }: MockRequest, seconds: number): MockReply {
  const reset = Math.floor(Date.now() / 1000) + seconds;
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${reset}` };
  const message = 'API rate limit exceeded';
  return body
    ? { headers, body: { errors: [{ type: 'RATE_LIMITED', message }] } }
    : { status: 403, headers, body: { message } };
}

/** Where the mock serves what github.com keeps on hosts of their own. */
export function mockedGitHubUrl(url: string, origin: string): string {
  return url
    .replace('https://api.github.com/graphql', `${origin}/api/graphql`)
    .replace('https://api.github.com', `${origin}/api/v3`)
    .replace('https://raw.githubusercontent.com', `${origin}/raw`);
}

/** `treeEntries` stands for the 100,000 entries at which a tree is truncated. */
export async function startGitHubMock(folder: string, { treeEntries = 100_000 } = {}) {
  const repository = repositoryAt(folder);
  const mock = await startHostMock({
    cors: (path) => (path.startsWith('/api/') ? API_CORS : path.startsWith('/raw/') ? RAW_CORS : {}),
    answer(request) {
      const path = decodeURIComponent(request.url.pathname);
      if (path === '/api/v3/meta') return { body: { verifiable_password_authentication: false } };
      if (request.token && mock.token && request.token !== mock.token) {
        return { status: 401, body: { message: 'Bad credentials' } };
      }
      if (path === '/api/graphql') return graphql(request);
      if (mock.token && !request.token) return NOT_FOUND;
      const raw = /^\/raw\/team\/shop\/(\w+)\/(.+)/.exec(path);
      if (raw) return { body: repository.blob(`${raw[1]}:${raw[2]}`) };
      const route = /^\/api\/v3\/repos\/team\/shop(?:\/(git\/[^/]+|[^/]+)\/(.*))?$/.exec(path);
      return route ? rest(route[1], route[2], request) : NOT_FOUND;
    },
  });

  function rest(kind: string | undefined, name: string, { url, accept }: MockRequest): MockReply {
    if (!kind) return { body: { default_branch: 'main' } };
    if (repository.refs('refs').length === 0) return EMPTY;
    if (kind === 'git/matching-refs') return { body: repository.refs(`refs/${name}`).map((ref) => ({ ref })) };
    if (kind === 'git/trees') return tree(name, url.searchParams.has('recursive'));
    if (kind === 'git/blobs') {
      const bytes = repository.blob(name);
      return { body: accept?.includes('.raw') ? bytes : { content: bytes.toString('base64'), encoding: 'base64' } };
    }
    if (kind === 'contents') {
      const found = repository.tree(url.searchParams.get('ref')!, true).find(({ path }) => path === name);
      return found ? { body: found.type === 'tree' ? [] : { type: 'file' } } : NOT_FOUND;
    }
    const commit = repository.commit(name);
    if (!commit) return { status: 422, body: { message: `No commit found for SHA: ${name}` } };
    return { body: { sha: commit.id, commit: { committer: { date: commit.date } } } };
  }

  function tree(id: string, isRecursive: boolean): MockReply {
    const entries = repository.tree(id, isRecursive).map(({ id, ...entry }) => ({ ...entry, sha: id }));
    const truncated = isRecursive && entries.length > treeEntries;
    return { body: { truncated, tree: truncated ? entries.slice(0, treeEntries) : entries } };
  }

  function graphql({ token, body }: MockRequest): MockReply {
    if (!token) return { status: 401, body: { message: 'This endpoint requires you to be authenticated.' } };
    const objects = [...body!.query.matchAll(/(\w+): object\(oid: "(\w+)"\)/g)].map(([, alias, id]) => {
      const bytes = repository.blob(id);
      return [alias, { text: bytes.includes(0) ? null : bytes.toString('utf8', 0, LONGEST_TEXT_BYTES) }];
    });
    return { body: { data: { repository: Object.fromEntries(objects) } } };
  }

  return Object.assign(mock, { url: `${mock.origin}/team/shop` });
}
