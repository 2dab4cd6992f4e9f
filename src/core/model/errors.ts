export type ErrorCode =
  | 'bad_argument'
  | 'bad_query'
  | 'slow_query'
  | 'unknown_tool'
  | 'unknown_repo'
  | 'unknown_path'
  | 'unknown_symbol'
  | 'not_ready'
  | 'no_history'
  | 'cancelled'
  | 'too_large'
  | 'empty_repo'
  | 'model_failed'
  | 'parser_crashed'
  | 'insecure_page'
  | 'newer_format'
  | 'damaged_index'
  | 'storage_full'
  | 'bad_export'
  | 'already_stored'
  | 'worker_stopped'
  | 'internal'
  | SourceErrorCode;

export type SourceErrorCode =
  | 'bad_url'
  | 'bad_archive'
  | 'unknown_ref'
  | 'unknown_root'
  | 'not_found'
  | 'needs_token'
  | 'needs_folder'
  | 'not_git'
  | 'unreachable'
  | 'rate_limited'
  | 'timed_out'
  | 'download_failed';

/** A refusal or an expected failure. Its message names the cause and the remedy, and is fit to show. */
export class DowseError extends Error {
  override readonly name = 'DowseError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** Plain JSON that helps the interface to offer the remedy. */
    readonly details?: Readonly<Record<string, unknown>>,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Anything thrown, as callers of the tools get it. */
export function refusalOf(error: unknown): DowseError {
  if (error instanceof DowseError) return error;
  const refusal = new DowseError('internal', `Dowse met a fault of its own: ${messageOf(error)}. Please report it.`);
  return Object.assign(refusal, { cause: error });
}
