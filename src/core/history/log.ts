/**
 * What is kept of a history. Each commit stands alone, with the paths and names that it knew, so an update adds to the
 * log and redoes nothing. No author is in it.
 */

/** Raise it when the same commits would give another log. */
export const LOG_VERSION = 1;

/** A commit that changes more files than this is a reformat or a move, and says nothing of what belongs together. */
export const MOST_FILES = 100;

export interface Change {
  path: string;
  /** Its path before this commit, if it was renamed. */
  from?: string;
  isAdded?: boolean;
  /** The definitions whose own lines changed, each as the part of its uid after the path. */
  symbols?: string[];
  /** The definitions that had another uid before, in the same form. `now` is empty for one whose uid another took. */
  moves?: [before: string, now: string][];
}

export interface Commit {
  id: string;
  parents: string[];
  /** Milliseconds since the epoch. */
  time: number;
  subject: string;
  /** None for a merge, and only the renames for a sweeping commit. */
  changes: Change[];
  isSweeping?: boolean;
  /** No file was opened yet, so it lacks its functions and the renames of edited files. */
  isDraft?: boolean;
}

export interface Log {
  version: number;
  /** In the order of `git log`. */
  commits: Commit[];
  /** Whether it reaches back to the first commit. */
  isWhole: boolean;
}

const MOST_SUBJECT_CHARACTERS = 160;
const EMAIL = /<?[\w.+-]+@[\w-]+(\.[\w-]+)*\.[a-z]{2,}\b>?/gi;

export function isMerge({ parents }: Pick<Commit, 'parents'>): boolean {
  return parents.length > 1;
}

export function subjectOf(message: string): string {
  const [line] = message.trimStart().split('\n', 1);
  return line
    .slice(0, 2 * MOST_SUBJECT_CHARACTERS)
    .replace(EMAIL, '…')
    .slice(0, MOST_SUBJECT_CHARACTERS)
    .trim();
}
