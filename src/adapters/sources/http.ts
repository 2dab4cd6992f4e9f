import { DowseError } from '../../core/model/errors';
import type { Progress } from '../../core/model/results';

/** A host that sends nothing for this long has stalled. */
export const STALL_MILLISECONDS = 30_000;

/** One piece of work with a host. Without `report` there is nobody to tell of a wait, so it fails instead. */
export interface Visit {
  signal: AbortSignal;
  report?: (progress: Progress) => void;
}

export interface Reply {
  /** After redirects. */
  url: string;
  status: number;
  headers: Headers;
  /** Throws a DowseError if the download stalls or breaks off. */
  body: AsyncGenerator<Uint8Array<ArrayBuffer>>;
}

/** `fetch` with no cookies unless they are asked for, with a time-out on silence, and with failures that name their cause. */
export async function request(url: string, init: RequestInit & { signal: AbortSignal }): Promise<Reply> {
  const { host } = new URL(url);
  const stall = new AbortController();
  const signal = AbortSignal.any([init.signal, stall.signal]);

  async function unlessStalled<T>(step: Promise<T>, explain: () => Promise<DowseError>): Promise<T> {
    const timer = setTimeout(() => stall.abort(timedOut(host)), STALL_MILLISECONDS);
    try {
      return await step;
    } catch {
      const failure = await explain();
      throw signal.aborted ? signal.reason : failure;
    } finally {
      clearTimeout(timer);
    }
  }

  const options = { credentials: 'omit', ...init, signal, referrerPolicy: 'no-referrer' } as const;
  const response = await unlessStalled(fetch(url, options), () => whyRefused(url, options));

  async function* body() {
    const reader = response.body?.getReader();
    while (reader) {
      const { done, value } = await unlessStalled(reader.read(), async () => downloadFailed(host));
      if (done) return;
      yield value;
    }
  }
  return { url: response.url, status: response.status, headers: response.headers, body: body() };
}

/** A browser gives one error for a dead host and for missing CORS headers. A request that needs none tells them apart. */
async function whyRefused(url: string, { signal, credentials, referrerPolicy }: RequestInit): Promise<DowseError> {
  const { host, protocol } = new URL(url);
  try {
    await fetch(url, { method: 'HEAD', mode: 'no-cors', signal, credentials, referrerPolicy });
  } catch {
    const isMixed = protocol === 'http:' && globalThis.location?.protocol === 'https:';
    const remedy = isMixed ? 'A secure page needs an https:// address.' : 'Check the address and your connection.';
    return new DowseError('unreachable', `${host} could not be reached. ${remedy}`);
  }
  return noCors(host);
}

export function noCors(host: string): DowseError {
  const cause = `${host} sends no CORS headers, so a web page may not clone from it.`;
  const remedy = 'Use a proxy, or download the repository and drop its ZIP or folder here.';
  return new DowseError('unreachable', `${cause} ${remedy}`, { cors: true });
}

function timedOut(host: string): DowseError {
  const seconds = STALL_MILLISECONDS / 1000;
  return new DowseError(
    'timed_out',
    `${host} sent nothing for ${seconds} seconds, so the download timed out. Try again.`,
  );
}

export function downloadFailed(host: string): DowseError {
  return new DowseError('download_failed', `The download from ${host} broke off or arrived damaged. Try again.`);
}

/** What an HTTP status other than success means for the user. */
export function refusal(status: number, host: string, name: string, hasToken: boolean): DowseError {
  if (status === 404 || status === 410) {
    const remedy = hasToken ? 'and that the token may read it' : 'or add a token if it is private';
    return new DowseError('not_found', `${host} has no repository ${name} (${status}). Check the address, ${remedy}.`);
  }
  // Azure DevOps answers 203 with its sign-in page.
  if (status === 401 || status === 403 || status === 203) {
    const message = hasToken
      ? `${host} refused the token (${status}). Check that it has not expired and may read ${name}.`
      : `${host} asks for a sign-in (${status}): ${name} is private or does not exist. Add a token that may read it.`;
    return new DowseError('needs_token', message);
  }
  if (status === 429) {
    return new DowseError('rate_limited', `${host} is limiting requests (429). Wait a minute, then try again.`);
  }
  return new DowseError('download_failed', `${host} answered with error ${status}. Try again later.`);
}
