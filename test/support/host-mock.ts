import { execFileSync } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { listen } from './loopback';

export interface MockRequest {
  url: URL;
  token?: string;
  accept?: string;
  body?: { query: string; variables: Record<string, string & string[]> };
}

/** A body that is not bytes is sent as JSON. */
export interface MockReply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

interface Behaviour {
  /** The CORS headers for a path. A host sends none for a clone. */
  cors(path: string): Record<string, string>;
  answer(request: MockRequest): MockReply;
}

/** What both hosts' mocks share: a server with switches for tests. */
export async function startHostMock({ cors, answer }: Behaviour) {
  const mock = {
    /** Set it to make the repository private. */
    token: undefined as string | undefined,
    /** Set it to answer some requests in the host's place. */
    intercept: undefined as ((request: MockRequest) => MockReply | undefined | false) | undefined,
    ...(await listen(async (incoming, response) => {
      const url = new URL(incoming.url!, mock.origin);
      response.setHeaders(new Headers(cors(url.pathname)));
      if (incoming.method === 'OPTIONS') return void response.writeHead(204).end();
      const { authorization, accept } = incoming.headers;
      const body = incoming.method === 'POST' ? JSON.parse(await text(incoming)) : undefined;
      const request = { url, token: authorization?.replace('Bearer ', ''), accept, body };
      const reply = mock.intercept?.(request) || answer(request);
      const isBytes = reply.body instanceof Uint8Array;
      const type = isBytes ? 'text/plain' : 'application/json';
      response.writeHead(reply.status ?? 200, { 'Content-Type': type, ...reply.headers });
      response.end(isBytes ? reply.body : JSON.stringify(reply.body));
    })),
  };
  return mock;
}

/** A real repository, read as a host would read it. */
export function repositoryAt(folder: string) {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, stdio: 'pipe', maxBuffer: 1e9 });
  const lines = (...args: string[]) =>
    git(...args)
      .toString()
      .split(/[\0\n]/)
      .filter(Boolean);
  return {
    blob: (name: string) => git('cat-file', 'blob', name),
    refs: (prefix: string) => lines('for-each-ref', '--format=%(refname)', prefix),
    commit(ref: string) {
      try {
        const [id, date] = lines('log', '-1', '--format=%H%n%cI', ref, '--');
        return { id, date };
      } catch {
        return undefined;
      }
    },
    tree(name: string, isRecursive: boolean) {
      return lines('ls-tree', '-z', '--long', ...(isRecursive ? ['-r', '-t'] : []), name).map((line) => {
        const [facts, path] = line.split('\t');
        const [mode, type, id, size] = facts.split(/ +/);
        return { path, mode, type, id, size: type === 'blob' ? Number(size) : undefined };
      });
    },
  };
}
