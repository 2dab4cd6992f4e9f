import type { Origin, RefNames } from '../../../core/model/source';
import { encodePath, pathOn } from '../../../core/source/hosts';
import { emptyRepository, refNames } from '../../../core/source/refs';
import type { Client } from './client';
import type { Commit, Host, TreeItem } from './host';

export interface GitHubUrls {
  rest: string;
  graphql: string;
  /** Serves public files outside the API's rate limit, and refuses a token. */
  raw?: string;
}

interface Tree {
  truncated: boolean;
  tree: { path: string; mode: string; type: string; sha: string; size?: number }[];
}

const BATCH_SIZE = 100;
const EMPTY = 409;
const NO_SUCH_COMMIT = 422;
/** How GitHub answers a query that ran out of time. */
const QUERY_TIMED_OUT = [502, 504];

export class GitHub implements Host {
  readonly batchSize: number;
  private readonly repository: string;

  constructor(
    private readonly origin: Origin,
    private readonly urls: GitHubUrls,
    readonly client: Client,
  ) {
    this.repository = `${urls.rest}/repos/${pathOn(origin)}`;
    this.batchSize = client.hasToken ? BATCH_SIZE : 0;
  }

  async refNames(): Promise<RefNames> {
    const { default_branch } = await this.client.json<{ default_branch: string }>(this.repository);
    const refs = [{ ref: 'HEAD', target: default_branch }];
    for (const kind of ['heads', 'tags']) {
      const url = `${this.repository}/git/matching-refs/${kind}/`;
      for await (const ref of this.client.pages<(typeof refs)[0]>(url, { expect: [EMPTY] })) refs.push(ref);
    }
    return refNames(refs);
  }

  async commit(ref: string): Promise<Commit | undefined> {
    // The page size applies to the changed files, which are not needed.
    const url = `${this.repository}/commits/${encodePath(ref)}?per_page=1`;
    const answer = await this.client.send(url, { expect: [EMPTY, NO_SUCH_COMMIT] });
    if (answer.status === EMPTY) throw emptyRepository(this.origin);
    if (answer.status === NO_SUCH_COMMIT) return undefined;
    const { sha, commit } = this.client.parse<{ sha: string; commit: { committer: { date: string } } }>(answer);
    return { id: sha, committedAt: Date.parse(commit.committer.date) };
  }

  async isFile(commit: string, path: string): Promise<boolean> {
    const url = `${this.repository}/contents/${encodePath(path)}?ref=${commit}`;
    const answer = await this.client.send(url, { expect: [404] });
    return answer.status === 200 && !Array.isArray(this.client.parse(answer));
  }

  tree(commit: string, _root: string | undefined, enters: (folder: string) => boolean): AsyncIterable<TreeItem> {
    return this.subtree(commit, '', enters);
  }

  /** A tree too large for one answer is taken a level at a time, until its parts fit. */
  private async *subtree(id: string, prefix: string, enters: (folder: string) => boolean): AsyncGenerator<TreeItem> {
    const url = `${this.repository}/git/trees/${id}`;
    const whole = await this.client.json<Tree>(`${url}?recursive=1`);
    const { tree } = whole.truncated ? await this.client.json<Tree>(url) : whole;
    for (const { path, mode, type, sha, size } of tree) {
      if (type !== 'tree') yield { path: prefix + path, blob: sha, mode, size };
      else if (whole.truncated && enters(prefix + path)) yield* this.subtree(sha, `${prefix}${path}/`, enters);
    }
  }

  async texts(commit: string, items: TreeItem[]): Promise<{ text?: string | null }[]> {
    const [owner, name] = pathOn(this.origin).split('/');
    const fields = items.map(({ blob }, at) => `file${at}: object(oid: "${blob}") { ... on Blob { text } }`);
    const query = `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields} } }`;
    const body = { query, variables: { owner, name } };
    const answer = await this.client.send(this.urls.graphql, { body, expect: QUERY_TIMED_OUT });
    if (answer.status !== 200) return this.textsInHalves(commit, items);
    const { data } = this.client.parse<{ data?: { repository?: Record<string, { text: string | null }> } }>(answer);
    return items.map((_, at) => data?.repository?.[`file${at}`] ?? {});
  }

  private async textsInHalves(commit: string, items: TreeItem[]): Promise<{ text?: string | null }[]> {
    if (items.length === 1) return [{}];
    const first = await this.texts(commit, items.slice(0, items.length / 2));
    return [...first, ...(await this.texts(commit, items.slice(first.length)))];
  }

  async bytes(commit: string, { path, blob }: TreeItem): Promise<Uint8Array> {
    const isRaw = this.urls.raw && !this.client.hasToken;
    const answer = isRaw
      ? await this.client.send(`${this.urls.raw}/${pathOn(this.origin)}/${commit}/${encodePath(path)}`)
      : await this.client.send(`${this.repository}/git/blobs/${blob}`, { accept: 'application/vnd.github.raw+json' });
    return answer.bytes;
  }
}
