import type { Dowse } from '../../engine/api';

/** The tools. Set once, before the first component is made. */
export let dowse: Dowse;

export function setEngine(engine: Dowse) {
  dowse = engine;
}

/** What a tool rejects with. */
export interface Failure {
  code?: string;
  message: string;
  details?: Readonly<Record<string, unknown>>;
}
