import type { Origin, RefNames } from '../../../core/model/source';
import { emptyRepository } from '../../../core/source/refs';
import type { Client } from './client';
import type { Commit, Host, TreeItem } from './host';

interface Project {
  default_branch?: string;
}

type Blobs = { nodes: { path: string; size: string; rawTextBlob: string | null }[] };

const PAGE_SIZE = 100;
const BLOBS_QUERY = `query($project: ID!, $ref: String!, $paths: [String!]!) {
  project(fullPath: $project) { repository { blobs(ref: $ref, paths: $paths) { nodes { path size rawTextBlob } } } }
}`;

export class GitLab implements Host {
  /** More would pass the cap on a query's complexity, or on the size of its blobs. */
  readonly batchSize = 20;
  private readonly url: string;
  private project?: Promise<Project>;

  /** `path` is the project's full path, and `base` is where the API's paths start. */
  constructor(
    private readonly origin: Origin,
    private readonly base: string,
    private readonly path: string,
    readonly client: Client,
  ) {
    this.url = `${base}/v4/projects/${encodeURIComponent(path)}`;
  }

  async refNames(): Promise<RefNames> {
    const { default_branch = null } = await this.describe();
    return { default_branch, branches: await this.namesOf('branches'), tags: await this.namesOf('tags') };
  }

  private async namesOf(kind: string): Promise<string[]> {
    const names = [];
    const url = `${this.url}/repository/${kind}?per_page=${PAGE_SIZE}`;
    for await (const { name } of this.client.pages<{ name: string }>(url)) names.push(name);
    return names;
  }

  /** A missing project and a missing commit both give 404, so the project is asked for first. */
  private describe(): Promise<Project> {
    return (this.project ??= this.client.json<Project>(this.url));
  }

  async commit(ref: string): Promise<Commit | undefined> {
    const { default_branch } = await this.describe();
    const name = ref === 'HEAD' ? (default_branch ?? ref) : ref;
    const url = `${this.url}/repository/commits/${encodeURIComponent(name)}?stats=false`;
    const answer = await this.client.send(url, { expect: [404] });
    if (answer.status === 404 && ref === 'HEAD') throw emptyRepository(this.origin);
    if (answer.status === 404) return undefined;
    const { id, committed_date } = this.client.parse<{ id: string; committed_date: string }>(answer);
    return { id, committedAt: Date.parse(committed_date) };
  }

  async isFile(commit: string, path: string): Promise<boolean> {
    const url = `${this.url}/repository/files/${encodeURIComponent(path)}?ref=${commit}`;
    return (await this.client.send(url, { expect: [404] })).status === 200;
  }

  async *tree(commit: string, root = ''): AsyncGenerator<TreeItem> {
    const query = { ref: commit, path: root, recursive: 'true', pagination: 'keyset', per_page: `${PAGE_SIZE}` };
    const url = `${this.url}/repository/tree?${new URLSearchParams(query)}`;
    const items = this.client.pages<{ id: string; type: string; path: string; mode: string }>(url, { expect: [404] });
    for await (const { id, type, path, mode } of items) {
      if (type !== 'tree') yield { path, blob: id, mode };
    }
  }

  async texts(commit: string, items: TreeItem[]): Promise<{ text?: string | null; size?: number }[]> {
    const variables = { project: this.path, ref: commit, paths: items.map(({ path }) => path) };
    const { data } = await this.client.json<{ data?: { project?: { repository?: { blobs?: Blobs } } } }>(
      `${this.base}/graphql`,
      { body: { query: BLOBS_QUERY, variables } },
    );
    const nodes = data?.project?.repository?.blobs?.nodes ?? [];
    return items.map((item) => {
      const node = nodes.find(({ path }) => path === item.path);
      return node ? { text: node.rawTextBlob, size: Number(node.size) } : {};
    });
  }

  async bytes(_commit: string, { blob }: TreeItem): Promise<Uint8Array> {
    return (await this.client.send(`${this.url}/repository/blobs/${blob}/raw`)).bytes;
  }
}
