/** Begins the name of each lock that a job holds. */
export const WORK_LOCK = 'dowse-work';

export async function heldLocks(): Promise<string[]> {
  return (await navigator.locks.query()).held!.map((lock) => lock.name!);
}

/** In any tab of any site on this origin. */
export async function isAnyIndexing(): Promise<boolean> {
  return (await heldLocks()).some((name) => name.startsWith(`${WORK_LOCK} `));
}
