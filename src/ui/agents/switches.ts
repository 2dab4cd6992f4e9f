/** The agents' switches belong to one tab, and outlast its reloads. */

export interface Switches {
  /** The relay's port, while the relay is on. */
  port?: number;
}

/** Sites can share an origin. */
const KEY = `dowse.agents.${location.pathname}`;

/** Undefined while agents are off. */
export function savedSwitches(): Switches | undefined {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? undefined;
}

export function saveSwitches(switches: Switches | undefined) {
  sessionStorage.setItem(KEY, JSON.stringify(switches ?? null));
}
