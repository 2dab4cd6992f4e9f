import type { ModuleInfo } from '../../core/model/graph-results';
import { atFile, atView } from '../state/places';
import { route } from '../state/route.svelte';

/** A module opens into its parts, until a part is one file. */
export function moduleHref({ id, path }: ModuleInfo): string {
  return route.href(path ? atFile(path) : atView({ view: 'overview', of: id }));
}
