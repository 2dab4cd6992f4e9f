import { Buffer } from 'buffer';
import { Errors, fetch, listServerRefs, type HttpClient, type PromiseFsClient } from 'isomorphic-git';
import { DowseError } from '../../../core/model/errors';
import type { Progress } from '../../../core/model/results';
import type { Origin } from '../../../core/model/source';
import { emptyRepository, unknownRef, type Ref } from '../../../core/source/refs';
import type { Access } from '../../../engine/ports/source';
import { concatenate, downloadFailed, refusal, request } from '../http';
import { memoryFs } from './memory-fs';

/** Spread it into any isomorphic-git call. */
export interface Repository {
  fs: PromiseFsClient;
  gitdir: string;
  cache: object;
}

export function memoryRepository(files = new Map<string, Uint8Array | string>()): Repository {
  files.set('/git/HEAD', 'ref: refs/heads/main\n');
  return { fs: memoryFs(files), gitdir: '/git', cache: {} };
}

/** A repository on a smart HTTP server. Every failure is a DowseError. */
export class Remote {
  constructor(
    private readonly origin: Origin,
    private readonly access: Access,
    private readonly signal: AbortSignal,
  ) {}

  async refs(): Promise<(Ref & { target?: string })[]> {
    // Version 2 needs a request header that not every host's CORS rules allow.
    const refs = await this.talk((connection) => listServerRefs({ ...connection, protocolVersion: 1, symrefs: true }));
    if (refs.length === 0) throw emptyRepository(this.origin);
    return refs;
  }

  /** Fetches `depth` commits, from `want` back, and gives the id that `want` names. `report` may throw to stop it. */
  async fetch(into: Repository, want: string, depth: number, report: (progress: Progress) => void): Promise<string> {
    const onProgress = ({ phase, loaded, total }: { phase: string; loaded: number; total: number }) => {
      if (phase === 'Receiving objects') report({ step: 'unpack', done: loaded, total, unit: 'objects' });
    };
    const options = { ...into, remote: 'origin', ref: want, remoteRef: want, singleBranch: true, depth, onProgress };
    const { fetchHead } = await this.talk((connection) => fetch({ ...connection, ...options }), report);
    if (!fetchHead) throw emptyRepository(this.origin);
    return fetchHead;
  }

  private async talk<T>(
    act: (connection: { http: HttpClient; url: string; corsProxy?: string }) => Promise<T>,
    report?: (progress: Progress) => void,
  ): Promise<T> {
    let received = 0;
    // isomorphic-git swallows or hangs on some failures of a response's stream, so they go round it.
    let fail: (error: unknown) => void;
    const failure = new Promise<never>((_, reject) => (fail = reject));

    async function* counted(body: AsyncIterable<Uint8Array>) {
      try {
        for await (const chunk of body) {
          received += chunk.length;
          report?.({ step: 'download', done: received, total: 0, unit: 'bytes' });
          yield chunk;
        }
      } catch (error) {
        fail(error);
      }
    }

    const http: HttpClient = {
      request: async ({ url, method, headers, body }) => {
        const init = { method, headers: { ...headers, ...this.authorization() }, signal: this.signal };
        const reply = await request(url, { ...init, body: body && concatenate(body as unknown as Uint8Array[]) });
        if (reply.status !== 200) throw refusal(reply.status, this.host, this.origin.name, Boolean(this.access.token));
        const replyHeaders = Object.fromEntries(reply.headers);
        return { url, statusCode: 200, statusMessage: 'OK', headers: replyHeaders, body: counted(reply.body) };
      },
    };
    try {
      return await Promise.race([failure, act({ http, url: this.origin.location, corsProxy: this.access.proxy })]);
    } catch (error) {
      throw this.explain(error);
    }
  }

  private get host(): string {
    return new URL(this.origin.location).host;
  }

  private authorization(): Record<string, string> {
    const { token } = this.access;
    if (!token) return {};
    const user = this.host === 'bitbucket.org' ? 'x-token-auth' : 'oauth2';
    const pair = token.includes(':') ? token : `${user}:${token}`;
    return { Authorization: `Basic ${Buffer.from(pair).toString('base64')}` };
  }

  private explain(error: unknown): DowseError {
    if (error instanceof DowseError) return error;
    if (error instanceof Errors.NotFoundError) return unknownRef({ ...this.origin, ref: this.origin.ref ?? 'HEAD' });
    if (error instanceof Errors.SmartHttpError) {
      const cause = `${this.host} answered with a web page, not with a git repository.`;
      return new DowseError('not_git', `${cause} Paste the address that you would give to git clone.`);
    }
    return downloadFailed(this.host);
  }
}
