import type { Manifest } from '../../core/index/manifest';
import type { HistoryStatus } from '../../core/model/history-results';
import type { Coverage } from '../../core/model/results';
import { basisOf, type HistoryState } from './stored';

/** Why a source has no history to read, if it has none. An imported index names a host that its user never did. */
export function lackOf({ origin, route }: Manifest): string | undefined {
  const { kind, name } = origin;
  if (kind === 'folder' || (kind === 'git' && route === 'git')) return undefined;
  if (kind === 'site') return `${name} was published without history.`;
  if (kind !== 'git')
    return `${name} came as an archive, which holds no history. Open its git URL or a clone's folder.`;
  if (route === 'local') return `${name} was imported without history. Update it to get that.`;
  return `${name} was read through its host's API, which brings no history. Set a proxy and update it, or pick a clone's folder.`;
}

export function statusOf(manifest: Manifest, state: HistoryState, isReading: boolean): HistoryStatus {
  const { figures, failure, warning } = state;
  const lack = lackOf(manifest);
  const isCurrent = state.basis === basisOf(manifest) || (manifest.origin.kind === 'site' && state.basis !== undefined);
  if (state.isOff) return { state: 'off', message: 'History is turned off for this repository.', ...figures };
  if (isReading) return { state: 'reading', message: 'The history is still being read.', ...figures };
  if (isCurrent) return { state: 'ready', ...(warning && { message: warning }), ...figures };
  const cause = lack ? { code: 'no_history', message: lack } : failure;
  if (cause) return { state: 'unavailable', code: cause.code, message: cause.message, ...figures };
  return { state: 'stopped', message: 'The history has not been read to the end.', ...figures };
}

export function coverageOf(repo: string, { state, message }: HistoryStatus): Coverage {
  const gaps = message ? [{ repo, part: 'history', message }] : [];
  const isReading = state === 'reading';
  return { complete: gaps.length === 0, incomplete: isReading ? gaps : [], unavailable: isReading ? [] : gaps };
}
