import { Buffer } from 'buffer';
import { Errors, fetch, listServerRefs, type HttpClient } from 'isomorphic-git';
import { DowseError } from '../../../core/model/errors';
import { LIMITS } from '../../../core/model/limits';
import type { Progress } from '../../../core/model/results';
import type { Origin } from '../../../core/model/source';
import { COMMIT_ID, emptyRepository, unknownRef, type Ref } from '../../../core/source/refs';
import type { Access } from '../../../engine/ports/source';
import { concatenate, joined } from '../bytes';
import { downloadFailed, refusal, request, type Reply } from '../http';
import { GITDIR, memoryFs } from './memory-fs';
import { Pack } from './pack';

type Report = (progress: Progress) => void;

export interface Wish {
  /** The id of a commit or tag. */
  want: string;
  /** How many commits to take from there back, with all that they hold. */
  depth: number;
  /**
   * The ids of trees and blobs that the server may leave out. In a shallow fetch, naming their commit would work only
   * with a thin pack, whose deltas need the old files.
   */
  haves?: string[];
}

const FLUSH = '0000';
const DONE = '0009done\n';

/** One visit to a repository on a smart HTTP server. Every failure is a DowseError. */
export class Remote {
  readonly host: string;
  private readonly token?: string;
  private readonly proxy?: string;
  /** isomorphic-git asks for the list of refs before each fetch, and it can be megabytes long. */
  private advertisement?: Promise<Uint8Array>;
  /** Where the list of refs was found. A browser would turn a redirected POST into a GET. */
  private advertisedAt?: URL;
  private advertisedIds = new Set<string>();

  constructor(
    private readonly origin: Origin,
    { token, proxy }: Access,
    private readonly signal: AbortSignal,
  ) {
    this.token = token;
    this.proxy = proxy;
    this.host = new URL(origin.location).host;
  }

  async refs(): Promise<Ref[]> {
    // Version 2 needs a request header that not every host's CORS rules allow.
    const options = { ...this.connection(), protocolVersion: 1, symrefs: true } as const;
    const refs = await listServerRefs(options).catch((error) => this.explain(error));
    if (refs.length === 0) throw emptyRepository(this.origin);
    if (!COMMIT_ID.test(refs[0].oid)) throw usesSha256(this.origin);
    if (!refs.some(({ ref }) => ref === 'HEAD')) {
      // isomorphic-git fetches nothing from a repository without one, whatever it is asked for.
      this.advertisement = this.advertisement?.then((bytes) => withLines(bytes, [`${refs[0].oid} HEAD`], FLUSH));
    }
    this.advertisedIds = new Set(refs.map(({ oid }) => oid));
    return refs;
  }

  /** `report` may throw to stop the download. */
  async fetch(wish: Wish, report: Report): Promise<Pack> {
    try {
      return await Pack.verified(await this.download(wish, report));
    } catch (error) {
      this.explain(error);
    }
  }

  private download({ want, depth, haves }: Wish, report: Report): Promise<Uint8Array<ArrayBuffer>> {
    return new Promise((resolve, reject) => {
      const fs = memoryFs();
      const { writeFile } = fs.promises;
      // The write of the pack never ends, which keeps isomorphic-git from going on to index it.
      fs.promises.writeFile = (path: string, content: Uint8Array<ArrayBuffer>) =>
        path.endsWith('.pack') ? new Promise(() => resolve(plainView(content))) : writeFile(path, content);

      const connection = this.connection(haves, (reply) => this.counted(reply, report, reject));
      const options = { fs, gitdir: GITDIR, remote: 'origin', ref: want, singleBranch: true, depth };
      // A server sends no pack for a commit that it does not have.
      const noPack = this.advertisedIds.has(want) ? downloadFailed(this.host) : unknownRef(this.origin);
      fetch({ ...connection, ...options }).then(() => reject(noPack), reject);
    });
  }

  /** isomorphic-git swallows or hangs on some failures of a stream, so they go round it, to `fail`. */
  private async *counted({ body }: Reply, report: Report, fail: (error: unknown) => void): AsyncGenerator<Uint8Array> {
    let done = 0;
    try {
      for await (const chunk of body) {
        done += chunk.length;
        if (done > LIMITS.packBytes) throw this.tooLarge();
        report({ step: 'download', done, total: 0, unit: 'bytes' });
        yield chunk;
      }
    } catch (error) {
      fail(error);
    }
  }

  private connection(haves: string[] = [], stream = (reply: Reply): AsyncIterableIterator<Uint8Array> => reply.body) {
    const http: HttpClient = {
      request: async ({ url, headers, body }) => {
        const success = { url, statusCode: 200, statusMessage: 'OK', headers: {} };
        if (!body) return { ...success, body: await this.advertised(url) };
        // isomorphic-git itself names only the commits that it stores.
        const lines = haves.map((id) => `have ${id}`);
        const whole = withLines(concatenate(body as unknown as Uint8Array[]), lines, DONE);
        return {
          ...success,
          body: stream(await this.send(this.followed(url), { method: 'POST', headers, body: whole })),
        };
      },
    };
    return { http, url: this.origin.location, corsProxy: this.proxy };
  }

  private async advertised(url: string): Promise<AsyncIterableIterator<Uint8Array>> {
    this.advertisement ??= this.send(url, { cache: 'no-store' }).then((reply) => {
      this.advertisedAt = new URL(reply.url);
      return joined(reply.body);
    });
    // isomorphic-git takes an array for a stream, although its types do not say so.
    return [await this.advertisement] as never;
  }

  /** A renamed repository is followed, but a token does not go along to another host. */
  private followed(url: string): string {
    const moved = new URL('../git-upload-pack', this.advertisedAt);
    return this.token && moved.origin !== new URL(url).origin ? url : moved.href;
  }

  private async send(url: string, init: RequestInit): Promise<Reply> {
    const headers = { ...init.headers, ...this.authorization() };
    const reply = await request(url, { ...init, headers, signal: this.signal }).catch((error) => {
      throw this.proxy && error.code === 'unreachable' ? proxyFailed(this.proxy) : error;
    });
    if (reply.status !== 200) throw refusal(reply.status, this.host, this.origin.name, Boolean(this.token));
    return reply;
  }

  private authorization(): Record<string, string> {
    const { token } = this;
    if (!token) return {};
    const user = this.host === 'bitbucket.org' ? 'x-token-auth' : 'oauth2';
    const pair = token.includes(':') ? token : `${user}:${token}`;
    return { Authorization: `Basic ${Buffer.from(pair).toString('base64')}` };
  }

  private tooLarge(): DowseError {
    const cause = `The download of ${this.origin.name} passed ${LIMITS.packBytes / 1e6} MB, which is the limit.`;
    return new DowseError('too_large', `${cause} Clone it to your disk, and pick one of its sub-folders.`);
  }

  private explain(error: unknown): never {
    if (error instanceof DowseError) throw error;
    if (error instanceof Errors.SmartHttpError) {
      const cause = `${this.host} answered with a web page, not with a git repository.`;
      throw new DowseError('not_git', `${cause} Paste the address that you would give to git clone.`);
    }
    throw downloadFailed(this.host);
  }
}

/** Adds lines to a message of git's protocol, before its `last` one. Each starts with its own length, in four digits. */
function withLines(message: Uint8Array, lines: string[], last: string): Uint8Array<ArrayBuffer> {
  const framed = lines.map((line) => `${(line.length + 5).toString(16).padStart(4, '0')}${line}\n`);
  return concatenate([message.subarray(0, -last.length), new TextEncoder().encode(framed.join('') + last)]);
}

/** A Buffer's `slice` does not copy, and its polyfill's `subarray` is slow. */
function plainView(buffer: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
}

function usesSha256({ name }: Origin): DowseError {
  const cause = `${name} uses SHA-256 ids, which Dowse cannot clone.`;
  return new DowseError('not_git', `${cause} Clone it to your disk, and pick the folder.`);
}

function proxyFailed(proxy: string): DowseError {
  const cause = `The proxy ${new URL(proxy).host} is down, or does not serve this site or this repository.`;
  return new DowseError('unreachable', `${cause} Try again, or choose another way in.`, { proxy: true });
}
