import { DowseError } from '../../../core/model/errors';
import type { Progress } from '../../../core/model/results';
import type { Origin } from '../../../core/model/source';
import { joined } from '../bytes';
import { downloadFailed, refusal, request, type Visit } from '../http';

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
}

interface Call {
  /** Statuses other than 200 that the caller reads itself. */
  expect?: number[];
  accept?: string;
  /** Sent as JSON in a POST. */
  body?: object;
}

const MINUTE = 60_000;
const SECOND = 1000;
const MOST_WAITS = 5;
const RETRY_MILLISECONDS = [250, 2000];
const TRANSIENT = ['unreachable', 'download_failed', 'timed_out'];

const decoder = new TextDecoder();

/** Calls one host's API. It retries what may pass, and sits out rate limits, saying for how long. */
export class Client {
  /** How far the download is, for the reports that a wait makes. */
  private progress: Progress = { step: 'download', done: 0, total: 0, unit: 'files' };
  private resumeAt = 0;

  /** The token goes only to URLs under `base`. */
  constructor(
    private readonly origin: Origin,
    private readonly base: string,
    private readonly token: string | undefined,
    private readonly visit: Visit,
  ) {}

  get hasToken(): boolean {
    return this.token !== undefined;
  }

  get host(): string {
    return new URL(this.origin.location).host;
  }

  report(progress: Progress): void {
    this.progress = progress;
    if (this.resumeAt <= Date.now()) this.visit.report?.(progress);
  }

  async json<T>(url: string, call?: Call): Promise<T> {
    return this.parse<T>(await this.send(url, call));
  }

  parse<T>({ bytes }: Answer): T {
    try {
      return JSON.parse(decoder.decode(bytes));
    } catch {
      throw downloadFailed(this.host);
    }
  }

  /** The items of every page, following the `Link` header. */
  async *pages<T>(url: string, call?: Call): AsyncGenerator<T> {
    let next: string | undefined = url;
    while (next) {
      const answer: Answer = await this.send(next, call);
      if (answer.status === 200) yield* this.parse<T[]>(answer);
      // Behind a reverse proxy, a link may name a host that is not the user's. Its query is all that changes.
      const query = /<[^>?]*(\?[^>]*)>; *rel="next"/.exec(answer.headers.get('link') ?? '')?.[1];
      next = query && new URL(query, url).href;
    }
  }

  async send(url: string, call: Call = {}): Promise<Answer> {
    for (let waits = 0; ; waits++) {
      await this.sitOut();
      const answer = await this.sendWithRetries(url, call);
      const wait = waitAskedBy(answer, call, waits);
      if (wait === undefined) return this.accepted(answer, call);
      if (waits === MOST_WAITS || !this.visit.report) throw this.limited(wait);
      this.resumeAt = Math.max(this.resumeAt, Date.now() + wait);
    }
  }

  private accepted(answer: Answer, { expect }: Call): Answer {
    if (answer.status === 200 || expect?.includes(answer.status)) return answer;
    throw refusal(answer.status, this.host, this.origin.name, this.hasToken);
  }

  private async sendWithRetries(url: string, call: Call): Promise<Answer> {
    for (const pause of RETRY_MILLISECONDS) {
      const answer = await this.sendOnce(url, call).catch((error) => {
        if (!TRANSIENT.includes(error.code)) throw error;
      });
      if (answer && (answer.status < 500 || call.expect?.includes(answer.status))) return answer;
      await this.sleep(pause);
    }
    return this.sendOnce(url, call);
  }

  private async sendOnce(url: string, { accept, body }: Call): Promise<Answer> {
    const headers = new Headers();
    if (accept) headers.set('Accept', accept);
    if (body) headers.set('Content-Type', 'application/json');
    // A token from a URL comes with its user's name.
    if (this.token && url.startsWith(`${this.base}/`)) headers.set('Authorization', `Bearer ${secretOf(this.token)}`);
    const init = { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body) };
    const reply = await request(url, { ...init, cache: 'no-store', signal: this.visit.signal }).catch((error) => {
      // These APIs allow CORS, so an answer without it is the error page of something in front of them.
      throw error.details?.cors ? downloadFailed(new URL(url).host) : error;
    });
    return { status: reply.status, headers: reply.headers, bytes: await joined(reply.body) };
  }

  private async sitOut(): Promise<void> {
    while (this.resumeAt > Date.now()) {
      const left = this.resumeAt - Date.now();
      const note = `${this.host} is limiting requests. The download goes on in ${spoken(left)}, and keeps what it has.`;
      this.visit.report?.({ ...this.progress, note });
      await this.sleep(Math.min(left, SECOND));
    }
  }

  private async sleep(milliseconds: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    this.visit.signal.throwIfAborted();
  }

  private limited(wait: number): DowseError {
    const remedy = `Try again in ${spoken(wait)}${this.hasToken ? '' : ', or add a token'}.`;
    return new DowseError('rate_limited', `${this.host} is limiting requests. ${remedy} What has arrived is kept.`);
  }
}

/** GitHub's older URLs put the token first, with a fixed word for a password. */
function secretOf(token: string): string {
  return token.replace(/:x-oauth-basic$/, '').replace(/^[^:]*:/, '');
}

/** How long a rate limit lasts, if the answer is one. Where a page may not read that, the waits double from a minute. */
function waitAskedBy({ status, headers, bytes }: Answer, call: Call, earlierWaits: number): number | undefined {
  const start = decoder.decode(bytes.subarray(0, 300));
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  // GitHub's GraphQL API refuses with status 200.
  const isQueryRefused = call.body !== undefined && /"type": ?"RATE_LIMIT/.test(start);
  const isRefused = status === 429 || (status === 403 && (isSpent || /rate limit/i.test(start)));
  if (!isRefused && !isQueryRefused) return undefined;

  const retryAfter = Number(headers.get('retry-after')) * SECOND;
  const untilReset = Number(headers.get('x-ratelimit-reset')) * SECOND - Date.now();
  if (retryAfter > 0) return retryAfter;
  return isSpent && untilReset > 0 ? untilReset + SECOND : MINUTE * 2 ** earlierWaits;
}

function spoken(milliseconds: number): string {
  const [unit, size] = milliseconds > MINUTE ? (['minute', MINUTE] as const) : (['second', SECOND] as const);
  return Math.ceil(milliseconds / size).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}
