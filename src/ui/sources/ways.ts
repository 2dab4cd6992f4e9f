import type { Failure } from '../state/engine';

export type Way = 'token' | 'zip' | 'public-proxy' | 'own-proxy' | 'no-proxy';

export const WAYS_TO_HISTORY: Way[] = ['public-proxy', 'own-proxy'];
export const QUICKER_WAYS: Way[] = ['token', 'zip', ...WAYS_TO_HISTORY];

/** The other routes that could get past a failure. */
export function waysPast({ code, details }: Failure): Way[] {
  if (details?.proxy) return ['no-proxy', 'zip', 'own-proxy'];
  if (details?.cors) return ['zip', ...WAYS_TO_HISTORY];
  if (code === 'needs_token' || code === 'not_found') return ['token'];
  if (code === 'rate_limited') return QUICKER_WAYS;
  return code === 'timed_out' || code === 'download_failed' ? ['no-proxy', 'zip', ...WAYS_TO_HISTORY] : [];
}
