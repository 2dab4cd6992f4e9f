/** Keeps the index of a local folder current. */
import type { Manifest } from '../core/index/manifest';
import { perObject } from '../core/model/memo';
import type { Core } from './context';
import { INDEXING, update, UPDATING } from './indexing/indexing';
import type { Sources } from './ports/source';

type Watch = ReturnType<Sources['watch']>;

const watchesIn = perObject<Sources, Map<string, Watch>, []>(() => new Map());
const watchesOf = ({ ports }: Core) => watchesIn(ports.sources);

/** Whether the browser can watch the folder. */
export async function watch(core: Core, manifest: Manifest): Promise<boolean> {
  const { repo, origin } = manifest;

  /** An update that is under way may have missed the change. The changes that wait for it then share the next one. */
  async function refresh(): Promise<void> {
    await core.jobs.find(repo, UPDATING)?.catch(() => {});
    if (!(await core.library.current(repo))) return unwatch(core, repo);
    // A failure reaches the page as an event.
    await update(core, manifest).catch(() => {});
  }

  void unwatch(core, repo);
  const starting = core.ports.sources.watch(origin, refresh);
  watchesOf(core).set(repo, starting);
  const isWatching = (await starting) !== undefined;
  if (isWatching && !core.jobs.find(repo, INDEXING)) void refresh();
  return isWatching;
}

export async function unwatch(core: Core, repo: string): Promise<void> {
  const starting = watchesOf(core).get(repo);
  watchesOf(core).delete(repo);
  const stop = await starting;
  stop?.();
}
